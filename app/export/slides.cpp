#include "app/export/slides.h"

#include "app/export/step_animation.h"

namespace ponglab {
namespace {

constexpr QSizeF slideSize(1280, 720);
constexpr double margin = 80;

/// Draws `rows` with `builder` in `font` and `colorRole`, starting at `topLeft`. Returns the y coordinate
/// below the last row, in pixels.
double drawTextRows(SceneBuilder& builder, QPointF topLeft, const QStringList& rows, const FontSpec& font,
                    ColorRole colorRole)
{
    for (const QString& row : rows) {
        builder.drawText(topLeft + QPointF(0, 0.7 * font.size), row, font, colorRole);
        topLeft.ry() += 1.35 * font.size;
    }
    return topLeft.y();
}

Scene buildTitleSlide(const Preset& preset)
{
    Scene scene{slideSize, ColorRole::Court};
    SceneBuilder builder(scene, {{}, slideSize}, 1);
    double y = 200;
    for (const auto& [text, size, colorRole] :
         {std::tuple{preset.title, 72, ColorRole::Text}, {preset.summary, 36, ColorRole::Muted}}) {
        FontSpec font{size, colorRole == ColorRole::Text};
        const QStringList rows =
            wrapAndShrinkText(convertToQString(text), font, {slideSize.width() - 2 * margin, 230});
        y = drawTextRows(builder, {margin, y}, rows, font, colorRole) + 24;
    }
    return scene;
}

struct SlideNote {
    QString heading;
    QString text;
};

void addNoteSlides(std::vector<Scene>& slides, const std::vector<SlideNote>& notes)
{
    double y = slideSize.height();
    for (const SlideNote& note : notes) {
        FontSpec font{22};
        const QStringList rows = wrapAndShrinkText(note.text, font, slideSize - QSizeF(2 * margin, 200));
        if (y + 1.35 * font.size * double(rows.size() + 1) > slideSize.height() - 40) {
            SceneBuilder builder(slides.emplace_back(Scene{slideSize, ColorRole::Court}), {{}, slideSize}, 1);
            y = drawTextRows(builder, {margin, 40}, {translateToQString("Notes for the teacher")}, {34, true},
                             ColorRole::Text) +
                16;
        }
        SceneBuilder builder(slides.back(), {{}, slideSize}, 1);
        y = drawTextRows(builder, {margin, y}, {note.heading}, {22, true}, ColorRole::Prediction);
        y = drawTextRows(builder, {margin, y}, rows, font, ColorRole::Text) + 16;
    }
}

} // namespace

PagedDocument buildSlides(const Preset& preset, ColorScheme scheme, JobContext& job, bool includeNotes)
{
    if (preset.lesson.empty())
        throw InputError(makeMessage("“{title}” has no lesson to make slides of", {{"title", preset.title}}));

    std::vector<Scene> slides{buildTitleSlide(preset)};
    std::vector<SlideNote> notes;
    for (int stepNumber = 1; stepNumber <= std::ssize(preset.lesson); ++stepNumber) {
        job.reportProgress(double(stepNumber - 1) / double(preset.lesson.size()));
        if (const std::string& text = preset.lesson[stepNumber - 1].notes; !text.empty())
            notes.push_back({translateToQString("Step {step}, from slide {slide}",
                                                {{"step", stepNumber}, {"slide", slides.size() + 1}}),
                             convertToQString(text)});
        std::ranges::move(buildStillScenes(buildStepAnimation(preset, stepNumber, slideSize, job)),
                          std::back_inserter(slides));
    }
    if (includeNotes)
        addNoteSlides(slides, notes);
    return {convertToQString(preset.title),
            QPageSize(slideSize * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch), scheme,
            static_cast<int>(slides.size()), [slides](int index) { return slides[index]; }};
}

} // namespace ponglab
