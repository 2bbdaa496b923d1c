package dev.plinth.it.modules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.FixtureBundle;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ManualExampleTest {
    @RegisterExtension static final Probe probe = new Probe();

    @Test
    void theManualsModuleWorksAndKeepsItsCountAcrossASwap() throws IOException {
        String source =
                Files.readString(
                        Checkout.root()
                                .resolve(
                                        "integration-tests/src/test/java/dev/plinth/it/modules/VisitsModule.java"));
        assertThat(Checkout.root().resolve("docs/modules.md"))
                .content(UTF_8)
                .contains(source.substring(source.indexOf("/**")));
        String greet =
                "require('~system/Visits').greet({name: 'Ada'}).then(({text, visit}) => [text, visit])";

        probe.engine()
                .dropIn(
                        "visits.jar",
                        FixtureBundle.of("com.example.visits", "1.0.0", VisitsModule.class));
        assertThat(probe.eval(greet)).isEqualTo("['Hello, Ada',1]");
        assertThat(probe.eval("require('~system/Visits').greet()"))
                .isEqualTo("rejected: name must be a string");

        probe.engine()
                .dropIn(
                        "visits.jar",
                        FixtureBundle.of("com.example.visits", "2.0.0", VisitsModule.class));
        assertThat(probe.engine().processLog()).contains("swapped com.example.visits 2.0.0");
        assertThat(probe.eval(greet)).isEqualTo("['Hello, Ada',2]");
    }
}
