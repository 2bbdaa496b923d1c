package dev.plinth.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;

/** Hot swaps of shipped bundles. */
public final class Swaps {
    private Swaps() {}

    /** Puts a newer copy of a bundle in its place, as the file {@code SYMBOLIC-NAME.jar}. */
    public static void renew(TestEngine engine, String symbolicName) {
        int known = engine.processLog().size();
        engine.dropIn(symbolicName + ".jar", Shipped.jar(symbolicName));
        assertThat(engine.processLog().stream().skip(known))
                .anyMatch(line -> line.startsWith("swapped " + symbolicName + " "));
    }
}
