package dev.plinth.bench;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process whose scene logs some of its ticks, watched from outside. Linux only. */
final class Subject implements AutoCloseable {
    private static final Pattern TICK = Pattern.compile("tick (\\d+)$");
    private static final long PATIENCE_SECONDS = 120;

    private final long launched = System.nanoTime();
    private final Process process;
    private final BlockingQueue<Tick> ticks = new LinkedBlockingQueue<>();

    /** A tick, with the time since the launch and what the whole process has used of the CPU. */
    record Tick(long number, double seconds, double cpuMillis) {
        double hertzSince(Tick earlier) {
            return (number - earlier.number) / (seconds - earlier.seconds);
        }
    }

    Subject(ProcessBuilder command) throws IOException {
        process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        Thread.ofPlatform().daemon().start(() -> process.inputReader().lines().forEach(this::note));
    }

    private void note(String line) {
        Matcher tick = TICK.matcher(line);
        if (tick.find()) {
            double seconds = (System.nanoTime() - launched) / 1e9;
            process.info()
                    .totalCpuDuration()
                    .map(cpu -> new Tick(Long.parseLong(tick.group(1)), seconds, cpu.toMillis()))
                    .ifPresent(ticks::add);
        }
    }

    Tick next() throws IOException, InterruptedException {
        Tick tick = ticks.poll(PATIENCE_SECONDS, SECONDS);
        if (tick == null) {
            throw new IOException("the scene does not tick");
        }
        return tick;
    }

    double cpuMillisPerTick(Duration warmUp, Duration window)
            throws IOException, InterruptedException {
        Tick start = after(next(), warmUp);
        Tick end = after(start, window);
        return (end.cpuMillis - start.cpuMillis) / (end.number - start.number);
    }

    private Tick after(Tick start, Duration time) throws IOException, InterruptedException {
        Tick tick = next();
        while (tick.seconds - start.seconds < time.toSeconds()) {
            tick = next();
        }
        return tick;
    }

    double residentMegabytes() throws IOException {
        return Footprint.status(Long.toString(process.pid()), "VmRSS") * 1024 / 1e6;
    }

    @Override
    public void close() {
        // Unlike Process.destroy, this leaves its output open to the end.
        process.toHandle().destroy();
        process.onExit().join();
    }
}
