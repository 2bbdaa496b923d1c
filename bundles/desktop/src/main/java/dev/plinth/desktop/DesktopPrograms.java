package dev.plinth.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.hud.Desktop;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands links and text to the desktop's own programs. No shell sees either. */
@Component
public final class DesktopPrograms implements Desktop {
    private static final Logger LOG = LoggerFactory.getLogger(DesktopPrograms.class);
    private static final String BROWSER = "desktop.browser";
    private static final String CLIPBOARD = "desktop.clipboard";
    private static final String PICTURE = "desktop.picture";
    private static final int PATIENCE_SECONDS = 10;

    private final Settings settings;
    private final boolean mac = System.getProperty("os.name").startsWith("Mac");

    @Activate
    public DesktopPrograms(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public boolean browse(URI url) {
        var command = new ArrayList<>(command(BROWSER, mac ? "open" : "xdg-open"));
        command.add(url.toASCIIString());
        return start(BROWSER, command, "");
    }

    @Override
    public boolean copy(String text) {
        String unix =
                System.getenv("WAYLAND_DISPLAY") != null ? "wl-copy" : "xclip -selection clipboard";
        return start(CLIPBOARD, command(CLIPBOARD, mac ? "pbcopy" : unix), text);
    }

    @Override
    public CompletableFuture<byte[]> pastePicture(int maxBytes) {
        String unix =
                System.getenv("WAYLAND_DISPLAY") != null
                        ? "wl-paste --type image/png"
                        : "xclip -selection clipboard -target image/png -out";
        List<String> command = command(PICTURE, mac ? "pngpaste -" : unix);
        var picture = new CompletableFuture<byte[]>();
        Thread.ofPlatform()
                .daemon()
                .name("desktop")
                .start(
                        () -> {
                            try {
                                picture.complete(readPicture(command, maxBytes));
                            } catch (IOException e) {
                                picture.completeExceptionally(e);
                            }
                        });
        return picture;
    }

    private static byte[] readPicture(List<String> command, int maxBytes) throws IOException {
        Process process;
        try {
            process =
                    new ProcessBuilder(command)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start();
        } catch (IOException e) {
            throw new IOException(
                    "install "
                            + command.getFirst()
                            + ", or name another program in the setting "
                            + PICTURE,
                    e);
        }
        // The clipboard's owner may never answer.
        var _ =
                process.onExit()
                        .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .whenComplete(
                                (_, late) -> {
                                    if (late != null) {
                                        process.destroy();
                                    }
                                });
        try (InputStream out = process.getInputStream()) {
            byte[] bytes = out.readNBytes(maxBytes);
            if (out.read() >= 0) {
                throw new IOException("the picture is larger than " + (maxBytes >> 20) + " MiB");
            }
            if (bytes.length < 4 || !new String(bytes, 1, 3, UTF_8).equals("PNG")) {
                throw new IOException("the clipboard holds no picture");
            }
            return bytes;
        }
    }

    private List<String> command(String setting, String usual) {
        return List.of(settings.text(setting).orElse(usual).split("\\s+", -1));
    }

    private static boolean start(String setting, List<String> command, String input) {
        Process process;
        try {
            process =
                    new ProcessBuilder(command)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .redirectError(ProcessBuilder.Redirect.DISCARD)
                            .start();
        } catch (IOException e) {
            LOG.warn(
                    "Cannot run {}. Install it, or name another program in the setting {}",
                    command.getFirst(),
                    setting);
            return false;
        }
        // Off the frame, since a program may be slow to read, and a browser may never end.
        Thread.ofPlatform()
                .daemon()
                .name("desktop")
                .start(
                        () -> {
                            try (OutputStream in = process.getOutputStream()) {
                                in.write(input.getBytes(UTF_8));
                            } catch (IOException e) {
                                LOG.warn(
                                        "{} did not take the text: {}",
                                        command.getFirst(),
                                        e.getMessage());
                            }
                        });
        return true;
    }
}
