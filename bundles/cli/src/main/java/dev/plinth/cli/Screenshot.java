package dev.plinth.cli;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Session;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;

/** Writes what the camera sees to a file. */
final class Screenshot {
    private Screenshot() {}

    static void write(Session session, Services services, Path file) {
        Image image;
        try {
            image = session.await(session.space().capture(session.size()));
        } catch (ExecutionException e) {
            throw failed(file, String.valueOf(Failures.unwrap(e).getMessage()));
        }
        PngEncoder encoder =
                services.find(PngEncoder.class)
                        .orElseThrow(() -> failed(file, "no installed bundle writes PNG"));
        OutputFile.write(file, encoder.encode(image).toByteArray());
    }

    private static UsageException failed(Path file, String reason) {
        return new UsageException(file + " cannot be drawn: " + reason);
    }
}
