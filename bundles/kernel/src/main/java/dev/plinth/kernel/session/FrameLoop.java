package dev.plinth.kernel.session;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.engine.SessionStats;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Panes;
import dev.plinth.api.space.Space;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.frame.Durations;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.scene.LoadedScene;
import dev.plinth.kernel.scene.SceneSurroundings;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns frames, in real time or in lockstep with the scripts. */
final class FrameLoop implements Session {
    private static final Logger LOG = LoggerFactory.getLogger(FrameLoop.class);
    private static final long WINDOW_PERIOD = TimeUnit.SECONDS.toNanos(1) / 60;
    private static final long WINDOWLESS_PERIOD = TimeUnit.SECONDS.toNanos(1) / 30;

    /** For applying batches. Each scene still gets one chunk, so that none starves. */
    private static final long BATCH_BUDGET = TimeUnit.MILLISECONDS.toNanos(8);

    /** Each space has its own share of that, so that no tenant of a server waits for another. */
    private static final long LEAST_BATCH_BUDGET = TimeUnit.MILLISECONDS.toNanos(1);

    private final SceneSurroundings surroundings;
    private final FrameQueue queue;
    private final EngineClock clock;
    private final Screen screen;
    private final SceneSpace space;
    private final SessionInstruments instruments;
    private final Runnable whenClosed;
    private final SpaceSystems spaceSystems = new SpaceSystems();
    private final InputRouter router = new InputRouter();
    private final Durations frameTimes = new Durations();
    private long period;
    private @Nullable Extensions adopted;
    private long dueNanos = System.nanoTime();
    private volatile boolean stopped;
    private boolean closed;

    FrameLoop(
            SessionOptions options,
            Settings settings,
            SceneSurroundings surroundings,
            Runnable whenClosed) {
        this.surroundings = surroundings;
        this.whenClosed = whenClosed;
        queue = surroundings.scripts().queue();
        clock = surroundings.scripts().clock();
        screen = new Screen(options.output(), options.size(), settings);
        space = new SceneSpace(surroundings, screen, false);
        instruments = new SessionInstruments(space, surroundings);
        period =
                options.output() == SessionOptions.Output.WINDOW
                        ? WINDOW_PERIOD
                        : WINDOWLESS_PERIOD;
    }

    void openDisplay() throws RenderException {
        screen.open();
    }

    /**
     * Switches to the bundles that are in use now. The renderer goes first, since only it can fail.
     */
    void adopt() throws RenderException {
        Extensions current = surroundings.scripts().registry().current();
        if (!current.equals(adopted)) {
            screen.adopt(current);
            adopted = current;
            space.viewport().markEdited();
            all().forEach(each -> each.physics().adopt(current));
            spaceSystems.adopt(current);
            instruments.adopt(current);
            loaded().forEach(scene -> scene.adopt(current));
        }
    }

    @Override
    public void frame() throws RenderException {
        if (instruments.paused()) {
            pausedFrame();
        } else if (clock.virtual()) {
            lockstepFrame();
        } else {
            realTimeFrame();
        }
        stopped |= screen.closeRequested();
    }

    /** Keeps the window alive. A step is a frame in lockstep, so that it is exactly one tick. */
    private void pausedFrame() throws RenderException {
        queue.runFor(period, this::stopped);
        adopt();
        Optional<CompletableFuture<Void>> step = instruments.takeStep();
        if (step.isPresent()) {
            clock.skip(period);
            lockstepFrame();
            step.get().complete(null);
        } else {
            var _ = screen.poll();
            screen.lockPointer(false);
            screen.draw(space);
        }
    }

    private void realTimeFrame() throws RenderException {
        queue.runFor(dueNanos - System.nanoTime(), this::stopped);
        if (instruments.paused()) {
            return;
        }
        long start = System.nanoTime();
        // After a stall the next frame is due at once, but the lost ones are not made up for.
        dueNanos = Math.max(dueNanos + period, start);
        adopt();
        Frame frame = begin();
        long budget =
                Math.max(LEAST_BATCH_BUDGET, BATCH_BUDGET / Math.max(1, space.served().size()));
        for (SceneSpace each : all()) {
            long deadline = System.nanoTime() + budget;
            for (LoadedScene scene : each.nearestFirst()) {
                Frame turn = each.turnOf(scene, frame);
                if (turn != null) {
                    scene.update(turn, () -> System.nanoTime() - deadline < 0);
                    scene.pulse(turn);
                }
            }
        }
        screen.draw(space);
        end(frame, System.nanoTime() - start);
    }

    private void lockstepFrame() throws RenderException {
        adopt();
        queue.settle(FrameQueue.Moment.BETWEEN_FRAMES, this::stopped);
        long start = System.nanoTime();
        Frame frame = begin();
        var turns = new HashMap<LoadedScene, Optional<Frame>>();
        Function<LoadedScene, Optional<Frame>> turnOf =
                scene ->
                        turns.computeIfAbsent(
                                scene,
                                _ ->
                                        Optional.ofNullable(
                                                ((SceneSpace) scene.space()).turnOf(scene, frame)));
        loaded().forEach(scene -> turnOf.apply(scene).ifPresent(scene::pulse));
        long waited = awaitScripts();
        loaded().forEach(
                        scene ->
                                turnOf.apply(scene)
                                        .ifPresent(turn -> scene.update(turn, () -> true)));
        waited += awaitScripts();
        screen.draw(space);
        end(frame, System.nanoTime() - start - waited);
    }

    private void end(Frame frame, long workNanos) {
        frameTimes.record(workNanos);
        space.frameEnded(workNanos);
        surroundings.scripts().probes().frameEnded(frame);
    }

    private Frame begin() throws RenderException {
        Panes seen = space.viewport().panes();
        screen.edit(seen);
        InputRouter.Shares input = router.route(LocalPlayer.of(space).script(screen.poll()), seen);
        Frame frame = clock.advance(input.world());
        space.resetViewport(input.panes());
        spaceSystems.update(space, frame);
        for (SceneSpace served : List.copyOf(space.served())) {
            served.resetViewport(input.panes());
            spaceSystems.update(served, frame);
        }
        screen.lockPointer(space.viewport().pointerLocked());
        screen.entitle(space.viewport().notes());
        return frame;
    }

    /** Returns how long that took. */
    private long awaitScripts() {
        long start = System.nanoTime();
        queue.settle(FrameQueue.Moment.WITHIN_FRAME, this::stopped);
        return System.nanoTime() - start;
    }

    @Override
    public Space space() {
        return space;
    }

    @Override
    public Space openSpace() {
        var opened = new SceneSpace(surroundings, screen, true);
        opened.physics().adopt(Objects.requireNonNull(adopted));
        space.served().add(opened);
        return opened;
    }

    @Override
    public CompletableFuture<Void> closeSpace(Space opened) {
        if (!(opened instanceof SceneSpace served) || !served.authoritative()) {
            throw new IllegalArgumentException("only a space that was opened can be closed");
        }
        return served.empty()
                .thenRun(
                        () -> {
                            if (space.served().remove(served)) {
                                spaceSystems.closed(served);
                                served.physics().close();
                            }
                        });
    }

    @Override
    public List<Space> spaces() {
        return List.copyOf(all());
    }

    private List<SceneSpace> all() {
        return Stream.concat(Stream.of(space), space.served().stream()).toList();
    }

    private List<LoadedScene> loaded() {
        return all().stream().flatMap(each -> each.loaded().stream()).toList();
    }

    @Override
    public void setFrameRate(double framesPerSecond) {
        if (!(framesPerSecond > 0)) {
            throw new IllegalArgumentException(framesPerSecond + " frames a second is no rate");
        }
        period = Math.round(TimeUnit.SECONDS.toNanos(1) / framesPerSecond);
    }

    @Override
    public <T> T await(CompletionStage<T> result) throws ExecutionException {
        return queue.await(result);
    }

    @Override
    public Size size() {
        return screen.size();
    }

    @Override
    public void stop() {
        stopped = true;
        queue.wake();
    }

    @Override
    public boolean stopped() {
        return stopped;
    }

    @Override
    public SessionStats stats() {
        return new SessionStats(
                surroundings.scriptEngine(),
                space.firstTick(),
                frameTimes.count(),
                frameTimes.percentiles(),
                screen.drawCalls());
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        stopped = true;
        try {
            queue.await(
                    CompletableFuture.allOf(
                            all().stream()
                                    .map(
                                            each ->
                                                    each.authoritative()
                                                            ? closeSpace(each)
                                                            : each.empty())
                                    .toArray(CompletableFuture<?>[]::new)));
        } catch (ExecutionException e) {
            LOG.warn("Not every scene was unloaded: {}", Faults.describe(Failures.unwrap(e)));
        } finally {
            instruments.close();
            whenClosed.run();
            screen.close();
            space.physics().close();
        }
    }
}
