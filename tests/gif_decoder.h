#pragma once

#include <QBuffer>
#include <QImageReader>

/// Decodes `bytes` with `QImageReader`, which is independent of giflib, and calls `visitFrame` for each
/// frame. Returns the total duration in centiseconds, or -1 if the GIF does not loop infinitely.
inline int
decodeGif(QByteArray bytes,
          const std::function<void(const QImage&, int startCentiseconds, int delayCentiseconds)>& visitFrame)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "gif");
    int elapsedCentiseconds = 0;
    for (int frameIndex = 0, frameCount = reader.imageCount(); frameIndex < frameCount; ++frameIndex) {
        const QImage image = reader.read().convertToFormat(QImage::Format_RGB32);
        visitFrame(image, elapsedCentiseconds, reader.nextImageDelay() / 10);
        elapsedCentiseconds += reader.nextImageDelay() / 10;
    }
    return reader.loopCount() == -1 ? elapsedCentiseconds : -1;
}
