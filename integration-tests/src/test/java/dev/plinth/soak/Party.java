package dev.plinth.soak;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** One process of a soak: its drop-in folder, and what is known of it. */
final class Party {
    final String name;
    final Path modules;
    final List<Map<Gauge, Double>> readings = new ArrayList<>();

    /** The bundles that it runs and that can be swapped, by symbolic name. */
    final TreeMap<String, Path> swappable = new TreeMap<>(Shipped.jars());

    /** The swaps that have been asked for, and that its log has yet to confirm. */
    final Set<String> swapping = new TreeSet<>();

    final Set<String> droppedIn = new TreeSet<>();
    long pid;

    /** The last one that its scene gave; see scenes/soak/src/report.ts. */
    JsonNode account = MissingNode.getInstance();

    Party(String name, String command, Path modules) throws IOException {
        this.name = name;
        this.modules = Files.createDirectories(modules);
        for (String profile : Files.readAllLines(Checkout.dist().resolve("lib/profiles.txt"))) {
            if (profile.startsWith(command + ": ")) {
                List.of(profile.split(" ")).forEach(swappable::remove);
            }
        }
        swappable
                .entrySet()
                .removeIf(
                        jar ->
                                !jar.getKey().startsWith("dev.plinth.")
                                        || !Shipped.header(jar.getValue(), "Plinth-Swap")
                                                .isEmpty());
    }

    String address() {
        return account.path("self").asText();
    }

    void dropIn(String bundle, byte[] jar) throws IOException {
        Path whole = Files.write(modules.resolveSibling("arriving"), jar);
        Files.move(whole, modules.resolve(bundle + ".jar"), StandardCopyOption.ATOMIC_MOVE);
        droppedIn.add(bundle);
        swapping.add(bundle);
    }

    void takeOut(String bundle) throws IOException {
        Files.delete(modules.resolve(bundle + ".jar"));
        droppedIn.remove(bundle);
        swapping.add(bundle);
    }
}
