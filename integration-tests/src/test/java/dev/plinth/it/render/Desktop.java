package dev.plinth.it.render;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Stream;

/** An X server of the test's own, with no window manager, whose screen can be read. */
public final class Desktop implements AutoCloseable {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(120);
    private static final Duration POLL = Duration.ofMillis(50);

    private final Path folder;
    private final Process server;
    private final String display;

    public Desktop(Path folder) throws IOException {
        this.folder = folder;
        server =
                new ProcessBuilder(
                                "Xvfb",
                                "-displayfd",
                                "1",
                                "-nolisten",
                                "tcp",
                                "-noreset",
                                "-nocursor",
                                "-screen",
                                "0",
                                WIDTH + "x" + HEIGHT + "x24",
                                "-fbdir",
                                folder.toString())
                        .redirectError(folder.resolve("xvfb.log").toFile())
                        .start();
        display = ":" + requireNonNull(server.inputReader(UTF_8).readLine(), "Xvfb did not start");
    }

    public String display() {
        return display;
    }

    String xdotool(String... arguments) throws IOException, InterruptedException {
        var builder =
                new ProcessBuilder(
                        Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList());
        builder.environment().put("DISPLAY", display);
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    public Rgb pixel(int x, int y) throws IOException {
        // The file is an X window dump: its pixels come last, four bytes each.
        byte[] dump = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
        int offset = dump.length - 4 * (WIDTH * (HEIGHT - y) - x);
        return Rgb.of(ByteBuffer.wrap(dump).order(ByteOrder.nativeOrder()).getInt(offset));
    }

    /** Returns once a check passes, and fails as it does if it never has. */
    public void await(Check check) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError e) {
                if (System.nanoTime() > deadline || server.waitFor(POLL)) {
                    throw e;
                }
            }
        }
    }

    boolean clipboardIsOwned() {
        try (var arena = Arena.ofConfined()) {
            var xlib = SymbolLookup.libraryLookup("libX11.so.6", Arena.global());
            long connection = call(xlib, "XOpenDisplay", arena.allocateFrom(display).address());
            long clipboard =
                    call(
                            xlib,
                            "XInternAtom",
                            connection,
                            arena.allocateFrom("CLIPBOARD").address(),
                            0);
            long owner = call(xlib, "XGetSelectionOwner", connection, clipboard);
            call(xlib, "XCloseDisplay", connection);
            return owner != 0;
        } catch (Throwable fault) {
            throw new IllegalStateException(fault);
        }
    }

    /** Sends what a window manager does for a click on the close button, which xdotool cannot. */
    void askToClose(long window) throws Throwable {
        try (var arena = Arena.ofConfined()) {
            var xlib = SymbolLookup.libraryLookup("libX11.so.6", Arena.global());
            long connection = call(xlib, "XOpenDisplay", arena.allocateFrom(display).address());
            // An XClientMessageEvent, in longs: type, window, message type, format and first datum.
            MemorySegment event = arena.allocate(JAVA_LONG, 24);
            event.setAtIndex(JAVA_LONG, 0, 33);
            event.setAtIndex(JAVA_LONG, 4, window);
            event.setAtIndex(
                    JAVA_LONG,
                    5,
                    call(
                            xlib,
                            "XInternAtom",
                            connection,
                            arena.allocateFrom("WM_PROTOCOLS").address(),
                            0));
            event.setAtIndex(JAVA_LONG, 6, 32);
            event.setAtIndex(
                    JAVA_LONG,
                    7,
                    call(
                            xlib,
                            "XInternAtom",
                            connection,
                            arena.allocateFrom("WM_DELETE_WINDOW").address(),
                            0));
            call(xlib, "XSendEvent", connection, window, 0, 0, event.address());
            call(xlib, "XCloseDisplay", connection);
        }
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }

    /** On 64-bit Linux, pointers and integers all travel as longs. */
    private static long call(SymbolLookup library, String name, long... arguments)
            throws Throwable {
        var layouts = Collections.nCopies(arguments.length, JAVA_LONG).toArray(MemoryLayout[]::new);
        return (long)
                Linker.nativeLinker()
                        .downcallHandle(
                                library.findOrThrow(name),
                                FunctionDescriptor.of(JAVA_LONG, layouts))
                        .invokeWithArguments(Arrays.stream(arguments).boxed().toList());
    }

    /** Assertions about the desktop. */
    @FunctionalInterface
    public interface Check {
        void run() throws IOException, InterruptedException;
    }
}
