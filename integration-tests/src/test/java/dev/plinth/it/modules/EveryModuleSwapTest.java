package dev.plinth.it.modules;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

class EveryModuleSwapTest {
    /** Calls that reach each module's code, and make it keep whatever it keeps for a scene. */
    private static final Map<String, String> USES =
            Map.ofEntries(
                    Map.entry("BevyExplorerApi", "getParams({})"),
                    Map.entry("CommsApi", "subscribeToTopic({topic: 't'})"),
                    Map.entry("CommunicationsController", "sendBinary({})"),
                    Map.entry("EngineApi", "subscribe({eventId: 'comms'})"),
                    Map.entry("EnvironmentApi", "getBootstrapData({})"),
                    Map.entry("EthereumController", "getUserAccount({})"),
                    Map.entry("Players", "getPlayersInScene({})"),
                    Map.entry("PortableExperiences", "spawn({ens: 'a.dcl.eth'})"),
                    Map.entry(
                            "RestrictedActions",
                            "movePlayerTo({newRelativePosition: {x: 1, z: 1}})"),
                    Map.entry("Runtime", "readFile({fileName: 'scene.json'})"),
                    Map.entry("Scene", "getSceneInfo({})"),
                    Map.entry(
                            "SignedFetch",
                            "getHeaders({url: 'http://127.0.0.1/'}).then(({headers}) => Object.keys(headers).sort())"),
                    Map.entry(
                            "Testing",
                            "setCameraTransform({position: {x: 1, y: 1, z: 1}, rotation: {w: 1}})"),
                    Map.entry("UserActionModule", "requestTeleport({destination: '1,1'})"),
                    Map.entry("UserIdentity", "getUserData({})"));

    private static final int COLLECTIONS = 20;

    @RegisterExtension static final Probe probe = new Probe();

    @Test
    void everyShippedModuleIsSwappedUnderARunningSceneAndItsClassLoaderIsCollected() {
        TestEngine engine = probe.engine();
        var jars = Shipped.jars();
        jars.keySet()
                .removeIf(
                        name ->
                                !name.startsWith("dev.plinth.system.")
                                        && !name.startsWith("dev.plinth.component."));
        assertThat(jars.keySet())
                .filteredOn(name -> name.startsWith("dev.plinth.system."))
                .hasSameSizeAs(USES.keySet());
        probe.eval("globalThis.cube = addCube()");
        Map<String, String> answers = useEveryModule();

        Map<String, WeakReference<ClassLoader>> shipped = loadersOf(jars.keySet());
        jars.forEach((name, jar) -> engine.dropIn(name + ".jar", jar));
        assertThat(useEveryModule()).isEqualTo(answers);
        assertThat(survivors(shipped)).as("shipped bundles that were replaced").isEmpty();

        Map<String, WeakReference<ClassLoader>> droppedIn = loadersOf(jars.keySet());
        jars.keySet().forEach(name -> engine.takeOut(name + ".jar"));
        assertThat(useEveryModule()).isEqualTo(answers);
        assertThat(survivors(droppedIn)).as("drop-ins that were deleted").isEmpty();

        assertThat(probe.eval("Transform.get(cube).position.x")).isEqualTo("8");
    }

    private static Map<String, String> useEveryModule() {
        var answers = new TreeMap<String, String>();
        USES.forEach((module, call) -> answers.put(module, probe.eval(module + "." + call)));
        return answers;
    }

    private static Map<String, WeakReference<ClassLoader>> loadersOf(Set<String> names) {
        Map<String, WeakReference<ClassLoader>> loaders =
                Stream.of(probe.engine().context().getBundles())
                        .filter(
                                bundle ->
                                        names.contains(bundle.getSymbolicName())
                                                && bundle.getState() == Bundle.ACTIVE)
                        .collect(
                                Collectors.toMap(
                                        Bundle::getSymbolicName,
                                        bundle ->
                                                new WeakReference<>(
                                                        bundle.adapt(BundleWiring.class)
                                                                .getClassLoader())));
        assertThat(loaders).containsOnlyKeys(names);
        System.gc();
        loaders.forEach((name, loader) -> assertThat(loader.get()).as(name).isNotNull());
        return loaders;
    }

    private static List<String> survivors(Map<String, WeakReference<ClassLoader>> loaders) {
        List<String> alive = List.copyOf(loaders.keySet());
        for (int i = 0; i < COLLECTIONS && !alive.isEmpty(); i++) {
            probe.engine().step(1);
            System.gc();
            alive =
                    alive.stream()
                            .filter(name -> !requireNonNull(loaders.get(name)).refersTo(null))
                            .toList();
        }
        return alive;
    }
}
