package dev.plinth.soak;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A host, its server and some clients, all in the soak's scene. */
final class Rig implements AutoCloseable {
    private static final Pattern JOIN =
            Pattern.compile("run http://[\\d.]+:(\\d+).* [\\d.]+:(\\d+)");
    private static final Pattern FROM_SERVER = Pattern.compile("^\\[server \\d+\\] ");
    private static final Duration POLL = Duration.ofMillis(100);

    final Ledger ledger = new Ledger();
    final Path folder;
    final Party host;
    final Party server;
    final Map<Party, Cable> clients = new LinkedHashMap<>();

    private final Path script;
    private final String source;
    private final List<Plinth> processes = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private int revision;

    /** Its logs and dumps stay in the folder. */
    Rig(Path folder) throws IOException {
        this.folder = folder;
        // A host passes its drop-in folder on to its servers, so the two swap together.
        host = new Party("host", "host", folder.resolve("modules"));
        server = new Party("server", "server", host.modules);
        script = Scenes.copy("soak", folder.resolve("scene")).resolve("bin/index.js");
        source = Files.readString(script);
    }

    /** Starts a client on each of these script engines. */
    void start(List<String> engines) throws IOException {
        Plinth hosting = launch(host, "host", folder.resolve("scene"), "--port", 0);
        Matcher join = JOIN.matcher(hosting.awaitLine("Join "));
        if (!join.find()) {
            throw new IOException("the host named no ports:\n" + hosting.out());
        }
        for (String engine : engines) {
            var client = new Party(engine + "-client", "run", folder.resolve(engine + "-modules"));
            var cable = new Cable(Integer.parseInt(join.group(1)), Integer.parseInt(join.group(2)));
            clients.put(client, cable);
            launch(
                    client,
                    "run",
                    cable.url(),
                    "--headless",
                    "--pulse",
                    cable.pulse(),
                    "--script-engine",
                    engine);
        }
        hosting.awaitLine("] soak {");
        server.pid =
                ProcessHandle.of(host.pid).orElseThrow().children().findFirst().orElseThrow().pid();
    }

    private Plinth launch(Party party, Object... arguments) {
        Plinth process =
                Plinth.start(
                        Map.of("PLINTH_JAVA_OPTS", Vitals.JVM_FLAGS),
                        Stream.concat(
                                        Stream.of(arguments),
                                        Stream.of("--offline", "--modules", party.modules))
                                .toArray());
        processes.add(process);
        party.pid = process.pid();
        // What the host prints for itself is its scene's log.
        outputs.add(new Output(party.equals(host) ? server : party, process::out));
        outputs.add(new Output(party, process::err));
        return process;
    }

    List<Party> parties() {
        return Stream.concat(Stream.of(host, server), clients.keySet().stream()).toList();
    }

    /** Saves the script anew, which reloads the scene everywhere. */
    void editScene() throws IOException {
        Path whole = folder.resolve("arriving");
        Files.writeString(whole, source + "\nglobalThis.revision = " + ++revision + "\n");
        Files.move(whole, script, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Returns whether the swaps were done in time. */
    boolean awaitSwaps(Duration limit) throws IOException, InterruptedException {
        return await(
                limit,
                () ->
                        parties().stream()
                                .flatMap(
                                        party ->
                                                party.swapping.stream()
                                                        .map(
                                                                bundle ->
                                                                        party.name
                                                                                + " has not swapped "
                                                                                + bundle))
                                .toList());
    }

    /** Returns whether, in time, each scene has shown that all of it works from now on. */
    boolean awaitRecovery(Duration limit) throws IOException, InterruptedException {
        long since = Instant.now().toEpochMilli();
        return await(
                limit,
                () ->
                        Stream.concat(Stream.of(server), clients.keySet().stream())
                                .flatMap(
                                        party ->
                                                lacks(party, since)
                                                        .map(lack -> party.name + " " + lack))
                                .toList());
    }

    private Stream<String> lacks(Party party, long since) {
        var times = new LinkedHashMap<String, Long>();
        times.put("does not tick", party.account.path("audited").asLong());
        times.put("casts rays that hit nothing", party.account.path("hit").asLong());
        for (Party sender : party.equals(server) ? clients.keySet() : List.of(server)) {
            times.put(
                    "does not hear " + sender.name,
                    party.account.path("heard").path(sender.address()).asLong());
        }
        for (Party player : clients.keySet()) {
            times.put(
                    "does not see " + player.name + " move",
                    party.account.path("moved").path(player.address()).asLong());
        }
        if (party.account.path("revision").asInt() != revision) {
            times.put("has not reloaded the scene", 0L);
        }
        return times.keySet().stream().filter(lack -> times.get(lack) <= since);
    }

    private boolean await(Duration limit, Supplier<List<String>> lacking)
            throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(limit);
        while (true) {
            for (Output output : outputs) {
                output.catchUp();
            }
            List<String> lacks = lacking.get();
            if (lacks.isEmpty()) {
                return true;
            }
            boolean exited =
                    processes.stream().anyMatch(each -> ProcessHandle.of(each.pid()).isEmpty());
            if (exited || Instant.now().isAfter(deadline)) {
                ledger.faults.addAll(lacks);
                return false;
            }
            Thread.sleep(POLL);
        }
    }

    /** Adds to the one log in which all that happens stands in order. */
    void note(String line) throws IOException {
        Files.writeString(
                folder.resolve("soak.log"),
                Instant.now().toEpochMilli() + " " + line + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    /** Any thread. The server ends with its host. */
    synchronized void stop() {
        processes.reversed().forEach(Plinth::close);
    }

    @Override
    public void close() throws IOException {
        stop();
        for (Cable cable : clients.values()) {
            cable.close();
        }
    }

    private final class Output {
        private final Party party;
        private final Supplier<String> text;
        private int read;

        Output(Party party, Supplier<String> text) {
            this.party = party;
            this.text = text;
        }

        void catchUp() throws IOException {
            String all = text.get();
            int end = all.lastIndexOf('\n') + 1;
            for (String line : all.substring(read, end).lines().toList()) {
                Matcher relayed = FROM_SERVER.matcher(line);
                Party speaker = relayed.find() ? server : party;
                ledger.read(speaker, relayed.replaceFirst(""));
                if (!line.contains("\"kind\":\"account\"")) {
                    note(speaker.name + ": " + line);
                }
            }
            read = end;
        }
    }
}
