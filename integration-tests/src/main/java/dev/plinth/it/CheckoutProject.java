package dev.plinth.it;

import dev.plinth.testkit.TestProject;
import java.nio.file.Path;

/** Points the test kit at this checkout's distribution and at integration-tests/scenes. */
public final class CheckoutProject implements TestProject {
    @Override
    public Path installation() {
        return Checkout.dist();
    }

    @Override
    public Path scene(String name) {
        return Scenes.built(name);
    }
}
