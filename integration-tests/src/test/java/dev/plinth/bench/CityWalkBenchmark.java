package dev.plinth.bench;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import dev.plinth.it.realm.BlankWindow;
import dev.plinth.it.realm.Deployment;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import javax.management.JMException;
import org.joml.Vector3d;

/**
 * The player runs in real time through a city of 20 by 20 scenes, along three streets that bring
 * every scene into reach. Memory is measured in the middle of each street, where as many scenes are
 * loaded each time.
 */
final class CityWalkBenchmark {
    private static final int SIDE = 20;
    private static final List<Integer> STREETS = List.of(3, 10, 16);
    private static final double MAX_TIMES_MEDIAN = 2;

    /**
     * What the JVM's compilers and the test's own log may add. Keeping one scene in 20 would pass
     * it.
     */
    private static final Footprint MAX_GROWTH = new Footprint(10, 15, 60);

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final LongStream.Builder frameNanos = LongStream.builder();
    private final LongStream.Builder workNanos = LongStream.builder();
    private final List<Footprint> footprints = new ArrayList<>();
    private final Set<String> ticked = new HashSet<>();
    private final BlankWindow window;
    private final TestEngine engine;
    private final Space space;

    private CityWalkBenchmark(TestEngine engine, BlankWindow window) {
        this.engine = engine;
        this.window = window;
        space = engine.space();
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            boolean met = ChildJvm.withFixedHeap(CityWalkBenchmark.class, "v8");
            met &= ChildJvm.withFixedHeap(CityWalkBenchmark.class, "graaljs");
            System.exit(met ? 0 : 1);
        }
        System.out.println(arguments[0] + ":");
        var window = new BlankWindow();
        boolean met;
        try (var realm = city();
                var engine =
                        TestEngine.builder()
                                .scriptEngine(arguments[0])
                                .realTime()
                                .window(window, BlankWindow.SIZE)
                                .start()) {
            var benchmark = new CityWalkBenchmark(engine, window);
            benchmark.walk(realm);
            met = benchmark.report();
        }
        System.exit(met ? 0 : 1);
    }

    /** No two scenes share a file. A deployed script has no source map. */
    private static LoopbackRealm city() throws IOException {
        String built = Files.readString(Scenes.built("city-block").resolve(Deployment.MAIN));
        var script =
                ByteString.copyFromUtf8(
                        built.substring(0, built.lastIndexOf("//# sourceMappingURL")));
        String model =
                Files.readString(
                        Checkout.root().resolve("examples/showcase/models/butterfly.gltf"));
        var realm = new LoopbackRealm();
        for (int i = 0; i < SIDE * SIDE; i++) {
            realm.deploy(
                    new Deployment("Block", i % SIDE, i / SIDE)
                            .file(
                                    Deployment.MAIN,
                                    script.concat(ByteString.copyFromUtf8("// " + i)))
                            .file("model.gltf", model + " ".repeat(i)));
        }
        System.out.printf(
                "  %d scenes, each with a script of %d kB%n", SIDE * SIDE, script.size() / 1000);
        return realm;
    }

    private void walk(LoopbackRealm realm) throws SceneLoadException, IOException, JMException {
        var start = new Parcel(0, STREETS.getFirst());
        World world = engine.service(Engine.class).explore(realm.url(), Optional.of(start));
        space.player().position().set(start.middle());
        LocalPlayer.of(space).spawn(true);
        Whereabouts.of(space).enter(List.of(world));
        long arrival = System.nanoTime();
        engine.stepUntil(this::loaded);
        System.out.printf(
                "  arriving: %d scenes in %.1f s%n",
                space.scenes().size(), (System.nanoTime() - arrival) / 1e9);

        int x = 0;
        for (int street : STREETS) {
            runTo(new Parcel(x, street));
            runTo(new Parcel(SIDE / 2, street));
            measureMemory();
            x = SIDE - 1 - x;
            runTo(new Parcel(x, street));
        }
        framesUntil(this::loaded);
    }

    private void runTo(Parcel parcel) {
        Vector3d goal = parcel.middle();
        Vector3d feet = space.player().position();
        Vector3d way = goal.sub(feet, new Vector3d());
        if (way.length() < 1) {
            return;
        }
        LocalPlayer player = LocalPlayer.of(space);
        player.lookAt(
                way.normalize(1000, new Vector3d()).add(feet).add(0, LocalPlayer.EYE_HEIGHT, 0));
        player.hold(Set.of(InputAction.IA_FORWARD, InputAction.IA_MODIFIER));
        framesUntil(() -> goal.sub(feet, new Vector3d()).dot(way) <= 0);
        player.hold(Set.of());
    }

    private void framesUntil(BooleanSupplier done) {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        for (long start = System.nanoTime(), cpu = threads.getCurrentThreadCpuTime();
                !done.getAsBoolean(); ) {
            engine.step(1);
            long now = System.nanoTime();
            long cpuNow = threads.getCurrentThreadCpuTime();
            frameNanos.add(now - start);
            workNanos.add(cpuNow - cpu);
            start = now;
            cpu = cpuNow;
            for (Scene scene : space.scenes()) {
                if (scene.ticks() > 0) {
                    ticked.add(scene.definition().id());
                }
            }
            if (now > deadline) {
                throw new IllegalStateException("Stuck at " + space.player().position());
            }
        }
    }

    /** The collections that measuring forces are no part of any frame. */
    private void measureMemory() throws IOException, JMException {
        // Long enough for the player to come to rest, and for streaming to notice.
        double rested = space.epochSeconds() + 1;
        framesUntil(() -> space.epochSeconds() > rested && loaded());
        footprints.add(Footprint.measure());
        System.out.printf(
                "  after %d scenes, with %d loaded and %d meshes: %s%n",
                ticked.size(), space.scenes().size(), window.meshes(), footprints.getLast());
        engine.step(2);
    }

    private boolean loaded() {
        return Whereabouts.of(space).settled()
                && !space.loadingAssets()
                && space.scenes().stream().allMatch(scene -> scene.ticks() > 1);
    }

    private boolean report() {
        long[] frames = frameNanos.build().sorted().toArray();
        double limit = MAX_TIMES_MEDIAN * frames[frames.length / 2];
        long late = LongStream.of(frames).filter(nanos -> nanos > limit).count();
        Footprint growth = footprints.getLast().minus(footprints.getFirst());
        System.out.printf("  %d of %d scenes ran%n", ticked.size(), SIDE * SIDE);
        System.out.printf("  from frame to frame: %s%n", spread(frames));
        System.out.printf(
                "  the frame thread's CPU time: %s%n",
                spread(workNanos.build().sorted().toArray()));
        System.out.printf(
                "  %d of %d frames took more than twice the median (target 0)%n",
                late, frames.length);
        System.out.printf("  memory grew by %s (target %s)%n", growth, MAX_GROWTH);
        return ticked.size() == SIDE * SIDE && late == 0 && growth.within(MAX_GROWTH);
    }

    private static String spread(long[] sorted) {
        return "median %.1f ms, 99th percentile %.1f ms, longest %.1f ms"
                .formatted(
                        sorted[sorted.length / 2] / 1e6,
                        sorted[sorted.length * 99 / 100] / 1e6,
                        sorted[sorted.length - 1] / 1e6);
    }
}
