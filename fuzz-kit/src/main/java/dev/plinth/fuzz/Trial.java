package dev.plinth.fuzz;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges what a parser does with one input. */
record Trial(Fuzz.Subject<byte[]> subject, Class<? extends Exception> refusal, int mebibytes) {
    static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Garbage counts too, and so do the test's own assertions. */
    private static final long ALLOCATION_PER_BYTE = 8192;

    /** What gives away a message that only passes a fault on. */
    private static final Pattern NO_MESSAGE =
            Pattern.compile("^(null|\\s*)$|\\bjava\\.lang\\.\\w+Exception");

    private static final Pattern PARTICULARS = Pattern.compile("(?s)[\"':].*|\\d+");

    sealed interface Outcome {}

    record Accepted() implements Outcome {}

    /** Its reason leaves out what is particular to the input. */
    record Refused(String reason) implements Outcome {}

    /** Two with one place are taken for the same fault. */
    record Fault(String place, Throwable cause) implements Outcome {}

    Outcome run(byte[] input) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        Outcome outcome = attempt(input);
        long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
        return outcome instanceof Fault
                        || allocated
                                <= ((long) mebibytes << 20) + ALLOCATION_PER_BYTE * input.length
                ? outcome
                : new Fault(
                        "memory", new AssertionError("it allocated " + (allocated >> 20) + " MiB"));
    }

    private Outcome attempt(byte[] input) {
        try {
            subject.take(input);
            return new Accepted();
        } catch (Throwable thrown) {
            String message = String.valueOf(thrown.getMessage());
            boolean refused = refusal.isInstance(thrown) || thrown instanceof Fuzz.Refused;
            return refused && !NO_MESSAGE.matcher(message).find()
                    ? new Refused(PARTICULARS.matcher(message).replaceAll(""))
                    : new Fault(placeOf(thrown), thrown);
        }
    }

    private static String placeOf(Throwable thrown) {
        Throwable cause = thrown.getCause();
        Optional<StackTraceElement> own =
                Stream.of(thrown.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("dev.plinth."))
                        .findFirst();
        return cause != null
                ? placeOf(cause)
                : thrown.getClass().getSimpleName() + own.map(frame -> " at " + frame).orElse("");
    }
}
