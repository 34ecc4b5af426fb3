#include "app/base/text_formatting.h"
#include "app/cli/commands.h"
#include "app/cli/common_options.h"
#include "app/cli/source_options.h"
#include "app/files/file_io.h"
#include "core/experiment/challenges.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ponglab::cli {
namespace {

class CheckCommand : public Command {
public:
    CheckCommand() : Command("check", translateText("Judge a script on the challenges")) {}

    void executeCommand(QIODevice& standardOutput, JobContext& job) const override
    {
        std::vector<std::string_view> selectedIds(challengeIds.begin(), challengeIds.end());
        if (const std::optional<Challenge> challenge = m_challenge.parseValue(parseChallenge))
            selectedIds = {getChallengeId(*challenge)};
        const script::Script script = loadValidatedScript(m_file.values.at(0));

        std::string text;
        QJsonArray results;
        int passedCount = 0;
        for (const std::string_view id : selectedIds) {
            const double completedFraction = double(results.size()) / double(selectedIds.size());
            const pong::ChallengeResult challengeResult = pong::evaluateChallenge(
                parseChallenge(id), script, [&] { job.reportProgress(completedFraction); });
            const FormatArguments formatArguments = {{"challenge", id}, {"result", challengeResult.summary}};
            text += (challengeResult.hasPassed
                         ? translateText("{challenge}: passed. {result}", formatArguments)
                         : translateText("{challenge}: not yet. {result}", formatArguments)) +
                    '\n';
            results << QJsonObject{{"id", convertToQString(id)},
                                   {"passed", challengeResult.hasPassed},
                                   {"good", challengeResult.successCount},
                                   {"count", challengeResult.totalCount},
                                   {"message", convertToQString(challengeResult.summary)},
                                   {"line", challengeResult.diagnostic
                                                ? QJsonValue(challengeResult.diagnostic->line)
                                                : QJsonValue()}};
            passedCount += challengeResult.hasPassed ? 1 : 0;
        }

        const bool haveAllPassed = passedCount == std::ssize(selectedIds);
        writeAllBytes(
            standardOutput,
            m_json.isSet()
                ? QJsonDocument(QJsonObject{{"passed", haveAllPassed}, {"challenges", results}}).toJson()
                : QByteArray::fromStdString(text));
        if (!haveAllPassed)
            throw OperationError(makeMessage("{passed} of {count} passed",
                                             {{"passed", passedCount}, {"count", selectedIds.size()}}));
    }

private:
    const Option& m_file =
        addOption({.name = "FILE", .help = translateText("The script (.lua)"), .isRequired = true});
    const Option& m_challenge = addOption(
        {"--challenge", "ID", translateText("Only one of: {ids}", {{"ids", joinNames(challengeIds)}})});
    const Option& m_json = addJsonFlag(*this);
};

} // namespace

std::unique_ptr<Command> makeCheckCommand()
{
    return std::make_unique<CheckCommand>();
}

} // namespace ponglab::cli
