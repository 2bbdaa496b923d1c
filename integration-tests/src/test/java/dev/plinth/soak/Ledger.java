package dev.plinth.soak;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what the processes say, and keeps what was promised apart from what was not. */
final class Ledger {
    private static final Pattern SCENE_LINE = Pattern.compile("\\] soak (\\{.*)");
    private static final Pattern SWAP = Pattern.compile("^(?:swapped|removed) (\\S+)");
    private static final Pattern ERROR = Pattern.compile("(^|\\] )error: |(Exception|Error)\\b");

    final Set<String> faults = new LinkedHashSet<>();

    /** Peers' messages that were missed where none is promised, by cause. */
    final Map<String, Long> excused = new TreeMap<>();

    long ticks;
    long messages;

    private final ObjectMapper json = new ObjectMapper();
    private final List<Outage> outages = new ArrayList<>();
    private final List<Gap> gaps = new ArrayList<>();

    /** A time, in the clock's milliseconds, in which a party may be out of its room. */
    private record Outage(Party party, String cause, long from, long to) {}

    /** It lasts from the sending of the message before it to the arrival of the one after it. */
    private record Gap(Party receiver, String sender, long missed, long from, long to) {
        boolean within(Outage outage) {
            boolean atAnEnd =
                    outage.party.equals(receiver) || outage.party.address().equals(sender);
            return atAnEnd && from <= outage.to && outage.from <= to;
        }
    }

    void expectOutage(Party party, String cause, long from, long to) {
        outages.add(new Outage(party, cause, from, to));
    }

    void read(Party party, String line) throws IOException {
        Matcher scene = SCENE_LINE.matcher(line);
        Matcher swap = SWAP.matcher(line);
        if (scene.find()) {
            hear(party, json.readTree(scene.group(1)));
        } else if (swap.find()) {
            party.swapping.remove(swap.group(1));
        } else if (ERROR.matcher(line).find()) {
            faults.add(party.name + " logged: " + line);
        }
    }

    private void hear(Party party, JsonNode facts) {
        switch (facts.path("kind").asText()) {
            case "account" -> {
                party.account = facts;
                ticks += facts.path("ticks").asLong();
                messages += facts.path("messages").asLong();
            }
            case "gap" ->
                    gaps.add(
                            new Gap(
                                    party,
                                    facts.path("sender").asText(),
                                    facts.path("missed").asLong(),
                                    facts.path("from").asLong(),
                                    facts.path("to").asLong()));
            default -> faults.add(party.name + " lost a message: " + facts.path("what").asText());
        }
    }

    /** Once the outages so far are known. */
    void settle() {
        for (Gap gap : gaps) {
            Optional<Outage> excuse = outages.stream().filter(gap::within).findFirst();
            if (excuse.isPresent()) {
                excused.merge(excuse.get().cause, gap.missed, Long::sum);
            } else {
                faults.add(
                        "%s missed %d messages of %s while both were connected"
                                .formatted(gap.receiver.name, gap.missed, gap.sender));
            }
        }
        gaps.clear();
    }
}
