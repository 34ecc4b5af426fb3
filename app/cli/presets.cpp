#include "app/base/text_formatting.h"
#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/files/document_io.h"
#include "app/files/file_io.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ponglab::cli {
namespace {

class PresetsCommand : public Command {
public:
    PresetsCommand() : Command("presets", translateText("List the built-in presets")) {}

    void executeCommand(QIODevice& standardOutput, JobContext& /*job*/) const override
    {
        QJsonArray jsonEntries;
        QString text;
        std::string previousPostTitle;
        for (const auto& [presetId, preset] : getBuiltInPresets()) {
            jsonEntries.append(QJsonObject{{"id", presetId},
                                           {"title", convertToQString(preset.title)},
                                           {"source", convertToQString(preset.postTitle)},
                                           {"summary", convertToQString(preset.summary)}});
            if (std::exchange(previousPostTitle, preset.postTitle) != preset.postTitle)
                text += (text.isEmpty() ? "" : "\n") + convertToQString(previousPostTitle) + '\n';
            text += "  " + presetId.leftJustified(33) +
                    convertToQString(preset.title + ": " + preset.summary) + '\n';
        }
        writeAllBytes(standardOutput, m_json.isSet() ? QJsonDocument(jsonEntries).toJson() : text.toUtf8());
    }

private:
    const Option& m_json = addJsonFlag(*this);
};

} // namespace

std::unique_ptr<Command> makePresetsCommand()
{
    return std::make_unique<PresetsCommand>();
}

} // namespace ponglab::cli
