package dev.plinth.cli;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.HealthCheck;
import java.util.List;
import java.util.stream.Collectors;

/** Whether every bundle runs that the user has not disabled. */
record BundlesCheck(Bundles bundles) implements HealthCheck {
    @Override
    public String name() {
        return "bundles";
    }

    @Override
    public String remedy() {
        return "Supply what the bundle lacks, delete its jar, or name it in the setting "
                + Bundles.DISABLED
                + ".";
    }

    @Override
    public Finding examine() {
        List<Bundles.Info> wanted =
                bundles.list().stream()
                        .filter(bundle -> !bundle.state().equals("disabled"))
                        .toList();
        String problems =
                wanted.stream()
                        .filter(bundle -> !bundle.state().equals("active"))
                        .map(bundle -> bundle.symbolicName() + ": " + bundle.problem())
                        .collect(Collectors.joining("\n"));
        return problems.isEmpty()
                ? Finding.ok(wanted.size() + " are active")
                : new Finding(problems, remedy());
    }
}
