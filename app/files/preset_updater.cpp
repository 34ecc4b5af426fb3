#include "app/files/encoding.h"
#include "app/files/preset_file.h"
#include "app/files/preset_writer.h"
#include "app/files/toml_editor.h"
#include "core/base/text.h"

namespace ponglab {
namespace {

void updateStatements(TomlEditor& editor, const std::string& prefix, const TomlKeyValuePairs& oldStatements,
                      const TomlKeyValuePairs& newStatements)
{
    for (const TomlKeyValuePair& oldStatement : oldStatements) {
        if (!std::ranges::contains(newStatements, oldStatement.key, &TomlKeyValuePair::key))
            editor.removeKey(prefix + oldStatement.key);
    }
    for (const TomlKeyValuePair& newStatement : newStatements) {
        if (!std::ranges::contains(oldStatements, newStatement))
            editor.setValue(prefix + newStatement.key, newStatement.value, newStatement.isUnordered);
    }
}

/// Updates the settings in `editor` from `oldSettings` to `newSettings`. A parameter that `editor` assigns
/// explicitly is retained even if its new value is the default.
void updateSettings(TomlEditor& editor, const AnySettings& oldSettings, const AnySettings& newSettings)
{
    Assignments explicitAssignments = oldSettings.serializeSettings();
    std::erase_if(explicitAssignments,
                  [&](const Assignment& assignment) { return !editor.hasValue(assignment.key); });
    const Assignments rebasedAssignments = rebaseLayer(
        AnySettings::makeDefaultSettings(newSettings.getGameName()), explicitAssignments, newSettings);
    updateStatements(editor, "", makeSettingStatements(explicitAssignments, newSettings),
                     makeSettingStatements(rebasedAssignments, newSettings));
}

/// Returns the leading, inner and trailing comments of `element` as whole lines for insertion above a table
/// header. `lineEnd` terminates the leading and trailing comments.
std::string formatElementComments(const TomlArray::Element& element, const std::string& lineEnd)
{
    std::string lines;
    for (const std::string& comment : element.leadingComments)
        lines.append(trimWhitespace(comment)).append(lineEnd);
    lines += extractComments(element.value);
    if (!element.trailingComment.empty())
        lines.append(trimWhitespace(element.trailingComment)).append(lineEnd);
    return lines;
}

/// Returns the `[[lesson]]` block `block` with its "change" tables updated from `oldChanges` to `newChanges`.
/// Returns `std::nullopt` if they differ and `block` does not define them as `[[lesson.change]]` blocks.
std::optional<std::string> updateChangeBlocks(const std::string& block,
                                              const TimeSeries<Assignments>& oldChanges,
                                              const TimeSeries<Assignments>& newChanges,
                                              const AnySettings& settings)
{
    if (oldChanges == newChanges)
        return block;
    const TomlEditor editor(block);
    const auto ranges = editor.findTableBlocks("lesson.change");
    if (!ranges || ranges->size() != oldChanges.size())
        return std::nullopt;

    // `texts` has the text of each change, keyed by its tick. The text that precedes a block stays with it.
    std::map<Tick, std::string> texts;
    const std::size_t headEnd = ranges->empty() ? block.size() : ranges->front().begin;
    std::size_t copiedOffset = headEnd;
    for (auto range = ranges->begin(); const auto& [tick, oldChange] : oldChanges) {
        const std::string text = block.substr(copiedOffset, range->end - copiedOffset);
        copiedOffset = range++->end;
        if (const Assignments* newChange = newChanges.findValue(tick)) {
            TomlEditor changeEditor(text);
            updateStatements(changeEditor, "lesson.change.", makeChangeStatements(tick, oldChange, settings),
                             makeChangeStatements(tick, *newChange, settings));
            texts[tick] = changeEditor.getText();
        } else {
            texts[tick] = extractComments(text + '\n');
        }
    }
    const std::string tableName =
        editor.getTableKeySpelling("lesson") + '.' + editor.getTableKeySpelling("lesson.change");
    for (const auto& [tick, change] : newChanges)
        texts.try_emplace(
            tick, editor.convertLineEndings(serializeSettingsChange(tick, change, settings, tableName)));

    std::string result = block.substr(0, headEnd);
    for (const auto& [tick, text] : texts)
        result += (result.ends_with('\n') ? "" : editor.convertLineEndings("\n")) + text;
    return result + block.substr(copiedOffset);
}

std::string updateLessonBlocks(TomlEditor editor, const Preset& originalPreset, const Preset& preset)
{
    const AnySettings settings = resolveSettings(preset);
    const std::string tableName = editor.getTableKeySpelling("lesson");
    // `inlineSteps` are removed from `editor` here, and are rewritten below as `[[lesson]]` blocks.
    const std::vector<TomlArray::Element> inlineSteps =
        editor.findTableBlocks("lesson") ? std::vector<TomlArray::Element>() : editor.takeArray("lesson");
    const std::vector<TomlEditor::TextRange> blocks =
        editor.findTableBlocks("lesson").value_or(std::vector<TomlEditor::TextRange>{});
    const auto getSubstring = [&](std::size_t begin, std::size_t end) {
        return editor.getText().substr(begin, end - begin);
    };
    const auto getBlockIndex = [&](const LessonStep& step) {
        return std::min(step.sourceIndex.value.value_or(blocks.size()), blocks.size());
    };

    const std::string newLine = editor.convertLineEndings("\n");
    std::string result;
    std::size_t copiedOffset = 0;
    std::size_t nextBlockIndex = 0;
    // Advances `nextBlockIndex` to `blockIndex`. Appends the text that precedes each skipped block to
    // `result`, without the blank line above the block.
    const auto skipPrecedingBlocks = [&](std::size_t blockIndex) {
        for (; nextBlockIndex < blockIndex; copiedOffset = blocks[nextBlockIndex++].end) {
            result += getSubstring(copiedOffset, blocks[nextBlockIndex].begin);
            if (result.ends_with(newLine + newLine))
                result.resize(result.size() - newLine.size());
        }
    };
    const auto ensureTrailingBlankLine = [&] {
        while (!result.empty() && !result.ends_with(newLine + newLine))
            result += newLine;
    };

    // `result` starts with the text before the first block, or with the entire text if `blocks` is empty. In
    // that case, all steps are appended at the end of the file.
    copiedOffset = blocks.empty() ? editor.getText().size() : blocks.front().begin;
    result = getSubstring(0, copiedOffset);
    for (const LessonStep& step : preset.lesson) {
        const std::size_t blockIndex = getBlockIndex(step);
        const std::optional<std::string> block =
            blockIndex == blocks.size()
                ? std::nullopt
                : updateChangeBlocks(getSubstring(blocks[blockIndex].begin, blocks[blockIndex].end),
                                     originalPreset.lesson[blockIndex].changes, step.changes, settings);
        if (!block) {
            ensureTrailingBlankLine();
            if (blockIndex < blocks.size()) {
                result +=
                    extractComments(getSubstring(blocks[blockIndex].begin, blocks[blockIndex].end) + newLine);
            } else if (const std::size_t index = step.sourceIndex.value.value_or(inlineSteps.size());
                       index < inlineSteps.size()) {
                result += formatElementComments(inlineSteps[index], newLine);
            }
            result += editor.convertLineEndings(serializeLessonStep(step, settings, tableName));
            continue;
        }
        if (blockIndex >= nextBlockIndex) {
            skipPrecedingBlocks(blockIndex);
            result += getSubstring(copiedOffset, blocks[blockIndex].begin);
            copiedOffset = blocks[nextBlockIndex++].end;
        } else {
            ensureTrailingBlankLine();
        }
        TomlEditor blockEditor(*block);
        updateStatements(blockEditor, "lesson.",
                         makeStepStatements(originalPreset.lesson[blockIndex], settings),
                         makeStepStatements(step, settings));
        result += blockEditor.getText();
    }
    skipPrecedingBlocks(blocks.size());
    return result + getSubstring(copiedOffset, editor.getText().size());
}

QByteArray updatePresetText(const std::string& originalText, const Preset& preset, const QString& path)
{
    const Preset originalPreset = getValueOrThrow(readPreset(originalText, path));
    if (originalPreset == preset)
        return QByteArray::fromStdString(originalText);

    TomlEditor editor(decodeText(originalText).text);
    updateStatements(editor, "", makeHeaderStatements(originalPreset), makeHeaderStatements(preset));
    updateSettings(editor, resolveSettings(originalPreset), resolveSettings(preset));
    return encodeTextWithReferenceEncoding(originalText,
                                           originalPreset.lesson == preset.lesson
                                               ? editor.getText()
                                               : updateLessonBlocks(editor, originalPreset, preset));
}

} // namespace

QByteArray serializePreset(const Preset& preset, const QString& path)
{
    for (int stepNumber = 1; const LessonStep& step : preset.lesson)
        validateTextLength(step, stepNumber++);
    const auto& sourceText = preset.sourceText.value;
    QByteArray bytes = sourceText ? updatePresetText(**sourceText, preset, path)
                                  : QByteArray::fromStdString(serializeMinimalPreset(preset));
    // `bytes` is parsed again, so that a file is never overwritten with TOML that does not reproduce
    // `preset`.
    if (getValueOrThrow(readPreset(bytes, path)) != preset)
        throw InputError(makeMessage(
            "these changes cannot be written in the file's current TOML layout; the file was not modified"));
    return bytes;
}

} // namespace ponglab
