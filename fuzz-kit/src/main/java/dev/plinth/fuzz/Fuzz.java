package dev.plinth.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Gives a parser damaged copies of good samples. It fails if the parser throws anything but its
 * documented refusal, or takes time or memory out of proportion to its input.
 */
public final class Fuzz<T> {
    private final List<byte[]> samples;
    private final Function<byte[], T> view;
    private String[] words = {};
    private Class<? extends Exception> refusal = Refused.class;
    private int rounds = 750;
    private int mebibytes = 16;

    /** Parses an input, and asserts what must hold of the result. */
    public interface Subject<T> {
        void take(T input) throws Exception;
    }

    /** Stands for an empty result. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refused() {
            super("it gave no result", null, false, false);
        }
    }

    private Fuzz(List<byte[]> samples, Function<byte[], T> view) {
        this.samples = samples;
        this.view = view;
    }

    public static Fuzz<byte[]> bytes(byte[]... samples) {
        return new Fuzz<>(List.of(samples), byte[]::clone);
    }

    public static Fuzz<String> text(String... samples) {
        return new Fuzz<>(
                Stream.of(samples).map(sample -> sample.getBytes(UTF_8)).toList(),
                bytes -> new String(bytes, UTF_8));
    }

    /** 1, unless {@code ./verify --fuzz} gives another. */
    public static long seed() {
        return Long.getLong("plinth.fuzz.seed", 1);
    }

    /** For a parser that refuses by an empty result. */
    public static <R> R accepted(Optional<R> result) {
        return result.orElseThrow(Refused::new);
    }

    /** Words of the format that the samples lack. */
    public Fuzz<T> words(String... more) {
        words = more.clone();
        return this;
    }

    /** What the parser throws at bad input, with a message for a user. */
    public Fuzz<T> refusal(Class<? extends Exception> type) {
        refusal = type;
        return this;
    }

    /** How many inputs {@code ./verify} tries. */
    public Fuzz<T> rounds(int count) {
        rounds = count;
        return this;
    }

    /** What even a short input may allocate, for a format in which it can stand for a large one. */
    public Fuzz<T> mebibytes(int allowance) {
        mebibytes = allowance;
        return this;
    }

    public void check(Subject<T> subject) {
        var trial = new Trial(input -> subject.take(view.apply(input)), refusal, mebibytes);
        new Campaign(trial, new Mutator(seed(), words), samples)
                .run(rounds, Duration.ofSeconds(Long.getLong("plinth.fuzz.seconds", 0)));
    }
}
