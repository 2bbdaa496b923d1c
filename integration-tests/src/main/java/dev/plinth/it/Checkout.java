package dev.plinth.it;

import java.nio.file.Path;
import java.util.Objects;

/** The source tree under test, which the system property plinth.root names. */
public final class Checkout {
    private Checkout() {}

    public static Path root() {
        return Path.of(
                Objects.requireNonNull(
                        System.getProperty("plinth.root"), "Set -Dplinth.root to the checkout"));
    }

    /** The distribution that {@code mvn package} assembled. */
    public static Path dist() {
        return root().resolve("launcher/target/dist");
    }
}
