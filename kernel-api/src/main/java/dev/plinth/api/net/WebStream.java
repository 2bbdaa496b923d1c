package dev.plinth.api.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/**
 * An HTTP response whose body is still arriving, and may never end. Any thread may close it, which
 * drops the connection.
 *
 * @param head the status and the headers
 * @param body blocks its one reader until bytes arrive, so it is for no frame or script thread
 */
public record WebStream(WebResponse head, InputStream body) implements Closeable {
    @Override
    public void close() throws IOException {
        body.close();
    }
}
