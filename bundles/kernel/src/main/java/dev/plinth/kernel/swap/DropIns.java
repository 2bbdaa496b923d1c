package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Bundles;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides which jar stands for each symbolic name: the one that came last and works, or else the
 * shipped bundle. Swap thread only, except {@link #refused}.
 */
final class DropIns {
    private static final Logger LOG = LoggerFactory.getLogger(DropIns.class);

    private final Switchboard switchboard;
    private final Choices choices;

    /** The readable jars in the folders, in the order that they came. */
    private final SequencedMap<Path, JarIdentity> jars = new LinkedHashMap<>();

    private final Map<Path, Problem> problems = new LinkedHashMap<>();
    private final Map<String, Running> running = new HashMap<>();
    private volatile List<Bundles.Info> refused = List.of();

    private record Running(Path jar, Bundle bundle) {}

    /** Not the exception, whose stack trace may hold a class of the bundle. */
    private record Problem(Kind kind, String text) {}

    DropIns(Switchboard switchboard, Choices choices) {
        this.choices = choices;
        this.switchboard = switchboard;
    }

    void apply(WatchedFolders.Changes changes) {
        for (Path jar : changes.deleted()) {
            jars.remove(jar);
            problems.remove(jar);
        }
        // Arrivals first: a jar that is renamed for its new version then never leaves a gap.
        takeAll(changes.changed());
        withdrawOrphans();
        refused =
                Stream.concat(problems.keySet().stream(), jars.keySet().stream())
                        .distinct()
                        .flatMap(jar -> refusal(jar).stream())
                        .toList();
    }

    List<Bundles.Info> refused() {
        return refused;
    }

    /**
     * A jar may need another's packages or services, so each success gives the rest a new chance.
     */
    private void takeAll(List<Path> changed) {
        Map<Path, Problem> known = new HashMap<>(problems);
        known.keySet().removeAll(changed);
        changed.forEach(jars::remove);
        Collection<Path> candidates = changed;
        while (candidates.stream().filter(this::take).count() > 0) {
            candidates =
                    problems.entrySet().stream()
                            .filter(problem -> problem.getValue().kind() != Kind.HUNG)
                            .map(Map.Entry::getKey)
                            .filter(this::hasNoNewerRival)
                            .toList();
        }
        problems.forEach(
                (jar, problem) -> {
                    if (problem.kind() != Kind.DISABLED && !problem.equals(known.get(jar))) {
                        LOG.error("{} was refused: {}", jar, problem.text());
                    }
                });
    }

    /** An old broken jar must not displace a newer one that works. */
    private boolean hasNoNewerRival(Path jar) {
        JarIdentity identity = jars.get(jar);
        Running rival = identity == null ? null : running.get(identity.symbolicName());
        List<Path> arrivals = List.copyOf(jars.keySet());
        return identity != null
                && (rival == null || arrivals.indexOf(rival.jar()) <= arrivals.indexOf(jar));
    }

    private boolean take(Path jar) {
        try {
            JarIdentity identity = JarIdentity.read(jar);
            jars.put(jar, identity);
            String name = identity.symbolicName();
            choices.requireEnabled(name);
            if (identity.needsRestart()) {
                throw Switchboard.restartNeeded(name);
            }
            Running former = running.get(name);
            Bundle predecessor =
                    former != null ? former.bundle() : switchboard.shipped(name).orElse(null);
            running.put(name, new Running(jar, switchboard.install(jar, predecessor)));
            problems.remove(jar);
            return true;
        } catch (BrokenBundleException e) {
            problems.put(jar, new Problem(e.kind(), String.valueOf(e.getMessage())));
            return false;
        }
    }

    /**
     * Takes out the bundles whose jar is gone or now holds another. Users leave before libraries.
     */
    private void withdrawOrphans() {
        var stuck = new LinkedHashMap<String, String>();
        for (int before = -1; before != running.size(); ) {
            before = running.size();
            stuck.clear();
            for (Map.Entry<String, Running> entry : Map.copyOf(running).entrySet()) {
                if (orphaned(entry.getKey(), entry.getValue().jar())) {
                    withdraw(entry.getKey(), entry.getValue())
                            .ifPresent(problem -> stuck.put(entry.getKey(), problem));
                }
            }
        }
        stuck.forEach(
                (name, problem) ->
                        LOG.error("{} stays although its jar is gone: {}", name, problem));
    }

    private boolean orphaned(String name, Path jar) {
        JarIdentity identity = jars.get(jar);
        return !problems.containsKey(jar)
                && (identity == null || !identity.symbolicName().equals(name));
    }

    private Optional<String> withdraw(String name, Running orphan) {
        for (Map.Entry<Path, JarIdentity> other : List.copyOf(jars.reversed().entrySet())) {
            if (other.getValue().symbolicName().equals(name)
                    && !problems.containsKey(other.getKey())
                    && take(other.getKey())) {
                return Optional.empty();
            }
        }
        try {
            switchboard.replace(orphan.bundle(), switchboard.shipped(name).orElse(null));
            running.remove(name);
            return Optional.empty();
        } catch (BrokenBundleException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private Optional<Bundles.Info> refusal(Path jar) {
        JarIdentity identity =
                jars.getOrDefault(jar, new JarIdentity(jar.getFileName().toString(), "", false));
        Running winner = running.get(identity.symbolicName());
        Problem problem =
                problems.getOrDefault(
                        jar,
                        new Problem(
                                Kind.FAULTY,
                                winner == null || winner.jar().equals(jar)
                                        ? ""
                                        : winner.jar()
                                                + " has the same symbolic name, and came later"));
        return problem.text().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Bundles.Info(
                                identity.symbolicName(),
                                identity.version(),
                                Inventory.stateOf(problem.kind(), "refused"),
                                jar.toString(),
                                List.of(),
                                problem.text()));
    }
}
