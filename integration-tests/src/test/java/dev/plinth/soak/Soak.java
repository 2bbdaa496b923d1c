package dev.plinth.soak;

import static java.util.stream.Collectors.joining;

import dev.plinth.it.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** {@code ./verify --soak}; see docs/reliability.md. */
final class Soak {
    /** Longer than any outage together with the longest wait between two attempts to join. */
    private static final Duration PATIENCE = Duration.ofSeconds(180);

    /** GraalJS's interpreter takes long over the SDK, on a machine that is busy. */
    private static final Duration START_LIMIT = Duration.ofMinutes(10);

    private static final Duration UNLOAD_LIMIT = Duration.ofSeconds(30);

    private static final int STEPS_A_ROUND = 12;

    final Mischief mischief;

    private final Rig rig;

    Soak(Rig rig, long seed) {
        this.rig = rig;
        mischief = new Mischief(rig, seed);
    }

    /** Takes the minutes and the seed. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Duration length = Duration.ofMinutes(Long.parseLong(arguments[0]));
        long seed = Long.parseLong(arguments[1]);
        Path folder = Files.createTempDirectory(Checkout.root().resolve("target"), "soak-");
        System.out.printf("Seed %d, for %d minutes. Logs: %s%n", seed, length.toMinutes(), folder);
        boolean passed;
        try (var rig = new Rig(folder)) {
            Runtime.getRuntime().addShutdownHook(new Thread(rig::stop));
            rig.start(List.of("v8", "graaljs"));
            var soak = new Soak(rig, seed);
            soak.runFor(length);
            System.out.print(soak.summary());
            rig.ledger.faults.forEach(fault -> System.out.println("FAILED: " + fault));
            passed = rig.ledger.faults.isEmpty();
        }
        System.exit(passed ? 0 : 1);
    }

    private void runFor(Duration length) throws IOException, InterruptedException {
        if (!rig.awaitRecovery(START_LIMIT)) {
            return;
        }
        Instant start = Instant.now();
        int told = 0;
        mischief.swapEveryBundle();
        boolean alive = true;
        for (int round = 1;
                alive && (round <= 2 || Instant.now().isBefore(start.plus(length)));
                round++) {
            alive = round(Stream.generate(mischief::next).limit(STEPS_A_ROUND).toList());
            System.out.printf("round %d, %d s%n", round, start.until(Instant.now()).toSeconds());
            rig.ledger.faults.stream().skip(told).forEach(System.out::println);
            told = rig.ledger.faults.size();
        }
        if (alive) {
            judgeGrowth();
        }
    }

    /** Returns false if something has stopped, and so there is no going on. */
    boolean round(List<List<Mischief.Kind>> steps) throws IOException, InterruptedException {
        boolean alive = step(List.of());
        for (List<Mischief.Kind> kinds : steps) {
            alive = alive && step(kinds);
        }
        if (alive) {
            mischief.restore();
            alive = step(List.of()) && dropOldScripts();
        }
        for (Party party : rig.parties()) {
            examine(party, alive ? UNLOAD_LIMIT : Duration.ZERO);
        }
        return alive;
    }

    /** GraalJS keeps an old script's code until a collection has passed and the next is loaded. */
    private boolean dropOldScripts() throws IOException, InterruptedException {
        for (Party client : rig.clients.keySet()) {
            if (client.name.startsWith("graaljs")) {
                Vitals.of(client.pid, rig.folder);
                return step(List.of(Mischief.Kind.RELOAD));
            }
        }
        return true;
    }

    boolean step(List<Mischief.Kind> kinds) throws IOException, InterruptedException {
        mischief.make(kinds);
        boolean swapped = rig.awaitSwaps(PATIENCE);
        mischief.swapped();
        boolean recovered = swapped && rig.awaitRecovery(PATIENCE);
        int before = rig.ledger.faults.size();
        rig.ledger.settle();
        for (String fault : rig.ledger.faults.stream().skip(before).toList()) {
            rig.note("soak: " + fault);
        }
        return recovered;
    }

    /** Takes a reading, once the bundles that were swapped out have gone or have had their time. */
    void examine(Party party, Duration patience) throws IOException, InterruptedException {
        if (ProcessHandle.of(party.pid).isEmpty()) {
            rig.ledger.faults.add(party.name + " has exited");
            return;
        }
        Instant deadline = Instant.now().plus(patience);
        Vitals vitals = Vitals.of(party.pid, rig.folder);
        while (!vitals.twiceLoaded().isEmpty() && Instant.now().isBefore(deadline)) {
            Thread.sleep(1000);
            vitals = Vitals.of(party.pid, rig.folder);
        }
        party.readings.add(vitals.readings());
        rig.note("soak: " + party.name + " holds " + new TreeMap<>(vitals.readings()));
        Files.writeString(
                rig.folder.resolve(party.name + "-" + party.readings.size() + ".jcmd"),
                vitals.dump());
        if (vitals.deadlocked()) {
            rig.ledger.faults.add(party.name + " has a deadlock");
        }
        if (!vitals.twiceLoaded().isEmpty()
                && rig.parties().stream().allMatch(each -> each.droppedIn.isEmpty())) {
            rig.ledger.faults.add(
                    party.name
                            + " keeps a bundle that was swapped out, with "
                            + vitals.twiceLoaded().getFirst());
        }
    }

    void judgeGrowth() {
        for (Party party : rig.parties()) {
            for (Gauge gauge : Gauge.values()) {
                double allowance = gauge.allowance(party.readings.size());
                if (growth(party, gauge) > allowance) {
                    rig.ledger.faults.add(
                            "%s's %s grew by %.1f, past %.0f %s"
                                    .formatted(
                                            party.name,
                                            gauge.label,
                                            growth(party, gauge),
                                            allowance,
                                            gauge.unit)
                                    .strip());
                }
            }
        }
    }

    private static double growth(Party party, Gauge gauge) {
        return Gauge.growth(party.readings.stream().map(reading -> reading.get(gauge)).toList());
    }

    String summary() {
        var text = new StringBuilder();
        text.append(
                mischief.done.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey().label)
                        .collect(joining(", ", "", "\n")));
        text.append(
                "%d ticks audited, %d peers' messages heard\n"
                        .formatted(rig.ledger.ticks, rig.ledger.messages));
        rig.ledger.excused.forEach(
                (cause, count) ->
                        text.append("%d peers' messages missed in %s\n".formatted(count, cause)));
        text.append(
                row(
                        "At the end (growth)",
                        Stream.of(Gauge.values())
                                .map(gauge -> (gauge.label + " " + gauge.unit).strip())
                                .toList()));
        for (Party party : rig.parties()) {
            if (party.readings.size() > 1) {
                text.append(
                        row(
                                party.name,
                                Stream.of(Gauge.values())
                                        .map(
                                                gauge ->
                                                        "%.1f (%+.1f)"
                                                                .formatted(
                                                                        party.readings
                                                                                .getLast()
                                                                                .get(gauge),
                                                                        growth(party, gauge)))
                                        .toList()));
            }
        }
        return text.toString();
    }

    private static String row(String name, Collection<String> cells) {
        return cells.stream()
                .map("%19s"::formatted)
                .collect(joining("", "%-20s".formatted(name), "\n"));
    }
}
