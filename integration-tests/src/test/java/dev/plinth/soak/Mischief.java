package dev.plinth.soak;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Chooses what happens to a rig, from a seed, and tells its ledger what that may cost. */
final class Mischief {
    /** Those that the scene's messages pass through get half of the swaps. */
    private static final Pattern BUSY =
            Pattern.compile(
                    ".*\\.(comms|transport-(pulse|ws-room)|network|identity|physics-physx|player|realm"
                            + "|hot-reload|script-.*|engine-(api|info)|communications-controller|transform|raycast)");

    /** The bundles whose swap ends a connection, and how long after it that can still happen. */
    private static final Map<String, Duration> DISCONNECTING =
            Map.of(
                    "dev.plinth.comms",
                    Duration.ZERO,
                    "dev.plinth.network",
                    Duration.ofSeconds(2),
                    "dev.plinth.transport-ws-room",
                    Duration.ofSeconds(2));

    private static final int MAX_OUTAGE_MILLIS = 1500;

    /** Pulse gives a silent connection up after 30 s. */
    private static final Duration PULSE_TIMEOUT = Duration.ofSeconds(33);

    final Map<Kind, Integer> done = new TreeMap<>();

    private final Rig rig;
    private final Random random;
    private final List<Swap> swaps = new ArrayList<>();

    enum Kind {
        SWAP("swaps", 756),
        RELOAD("reloads", 80),
        TCP_CUT("TCP cuts", 100),
        UDP_LOSS("UDP outages", 60),
        PULSE_CUT("Pulse timeouts", 4);

        final String label;
        private final int perMille;

        Kind(String label, int perMille) {
            this.label = label;
            this.perMille = perMille;
        }
    }

    private record Swap(Party party, String bundle, long began) {}

    Mischief(Rig rig, long seed) {
        this.rig = rig;
        random = new Random(seed);
    }

    /** One to three things, to be done at once. */
    List<Kind> next() {
        var kinds = new ArrayList<Kind>();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int roll = random.nextInt(1000);
            for (Kind kind : Kind.values()) {
                roll -= kind.perMille;
                if (roll < 0) {
                    kinds.add(kind);
                    break;
                }
            }
        }
        return kinds;
    }

    void make(List<Kind> kinds) throws IOException {
        // A swapped script engine's scenes download their scripts again, and stop if they cannot.
        boolean enginesToo = !kinds.contains(Kind.RELOAD) && !kinds.contains(Kind.TCP_CUT);
        for (Kind kind : kinds) {
            make(kind, enginesToo);
        }
    }

    private void make(Kind kind, boolean enginesToo) throws IOException {
        Party client = pick(rig.clients.keySet());
        Duration outage = Duration.ofMillis(random.nextInt(MAX_OUTAGE_MILLIS));
        if (kind != Kind.SWAP) {
            done.merge(kind, 1, Integer::sum);
            rig.note("soak: " + kind + (kind == Kind.RELOAD ? "" : " of " + client.name));
        }
        switch (kind) {
            case SWAP -> swapAny(pick(sites()), enginesToo);
            case RELOAD -> rig.editScene();
            case TCP_CUT -> {
                long began = now();
                rig.clients.get(client).cutTcp(outage);
                rig.ledger.expectOutage(client, "a cut", began, now() + outage.toMillis());
            }
            case UDP_LOSS -> rig.clients.get(client).cutUdp(outage);
            case PULSE_CUT -> rig.clients.get(client).cutUdp(PULSE_TIMEOUT);
        }
    }

    private void swapAny(Party party, boolean enginesToo) throws IOException {
        boolean busy = random.nextBoolean();
        String bundle =
                pick(
                        party.swappable.keySet().stream()
                                .filter(name -> !party.swapping.contains(name))
                                .filter(name -> enginesToo || !name.contains(".script-"))
                                .filter(name -> !busy || BUSY.matcher(name).matches())
                                .toList());
        swap(party, bundle, party.droppedIn.contains(bundle) && random.nextBoolean());
    }

    /** So that a run of any length tries each. */
    void swapEveryBundle() throws IOException {
        for (Party party : sites()) {
            for (String bundle : party.swappable.keySet()) {
                swap(party, bundle, false);
            }
        }
    }

    /** The host swaps along with its server. */
    private List<Party> sites() {
        return rig.parties().stream().filter(party -> !party.equals(rig.host)).toList();
    }

    /** Brings every shipped bundle back. */
    void restore() throws IOException {
        for (Party party : rig.parties()) {
            for (String bundle : List.copyOf(party.droppedIn)) {
                swap(party, bundle, true);
            }
        }
    }

    void swap(Party party, String bundle, boolean back) throws IOException {
        done.merge(Kind.SWAP, 1, Integer::sum);
        rig.note("soak: " + party.name + (back ? " gives up " : " gets ") + bundle);
        swaps.add(new Swap(party, bundle, now()));
        if (party.equals(rig.server)) {
            rig.host.swapping.add(bundle);
        }
        if (back) {
            party.takeOut(bundle);
        } else {
            party.dropIn(bundle, Files.readAllBytes(party.swappable.get(bundle)));
        }
    }

    /** The swaps so far have been confirmed. */
    void swapped() {
        for (Swap swap : swaps) {
            if (DISCONNECTING.containsKey(swap.bundle)) {
                long end = now() + DISCONNECTING.get(swap.bundle).toMillis();
                String place = swap.party.equals(rig.server) ? "the host's " : "a client's ";
                rig.ledger.expectOutage(
                        swap.party, "a swap of " + place + swap.bundle, swap.began, end);
            }
        }
        swaps.clear();
    }

    private <T> T pick(Collection<T> options) {
        return List.copyOf(options).get(random.nextInt(options.size()));
    }

    private static long now() {
        return Instant.now().toEpochMilli();
    }
}
