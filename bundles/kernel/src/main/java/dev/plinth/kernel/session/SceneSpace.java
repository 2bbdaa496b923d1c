package dev.plinth.kernel.session;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.SharedAssets;
import dev.plinth.api.asset.Size;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.quad.Wireframe;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.Sky;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.FrameCost;
import dev.plinth.api.space.Panes;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Viewport;
import dev.plinth.kernel.asset.SessionAssets;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.physics.SpaceCollisions;
import dev.plinth.kernel.scene.Kept;
import dev.plinth.kernel.scene.LoadedScene;
import dev.plinth.kernel.scene.SceneSurroundings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** Scenes that share a player and colliders, and what the camera sees of them. */
final class SceneSpace implements Space, View {

    /** Steps of the golden ratio spread any number of phases evenly. */
    private static final double PHASE_STEP = 0.618034;

    private final SceneSurroundings surroundings;
    private final FrameQueue queue;
    private final Screen screen;
    private final Photographer photographer;
    private final List<LoadedScene> scenes = new CopyOnWriteArrayList<>();
    private final Pose camera = new Pose();
    private final Pose player = new Pose();
    private final SpaceCollisions collisions;
    private final boolean authoritative;

    /** The authoritative spaces, whose scenes this one shows with its own. */
    private final List<SceneSpace> served = new ArrayList<>();

    private final Map<Scene, Pace> paces = new HashMap<>();
    private final Kept kept = new Kept();
    private Viewport viewport;
    private long edits;
    private FrameCost lastFrame = new FrameCost(0, 0);
    private double phase;
    private Optional<Instant> firstTickOfUnloaded = Optional.empty();

    SceneSpace(SceneSurroundings surroundings, Screen screen, boolean authoritative) {
        this.authoritative = authoritative;
        collisions = new SpaceCollisions(authoritative ? null : player);
        this.surroundings = surroundings;
        this.queue = surroundings.scripts().queue();
        this.screen = screen;
        photographer = new Photographer(this, screen, queue, surroundings.assets());
        viewport = screen.viewport(new Panes(Map.of()));
    }

    @Override
    public boolean authoritative() {
        return authoritative;
    }

    List<SceneSpace> served() {
        return served;
    }

    private List<LoadedScene> shown() {
        return served.isEmpty()
                ? scenes
                : Stream.concat(Stream.of(this), served.stream())
                        .flatMap(space -> space.scenes.stream())
                        .toList();
    }

    /** Completes when every scene has been unloaded, those that a last tick loads included. */
    CompletableFuture<Void> empty() {
        return scenes.isEmpty()
                ? CompletableFuture.completedFuture(null)
                : CompletableFuture.allOf(
                                scenes().stream()
                                        .map(scene -> unload(scene).toCompletableFuture())
                                        .toArray(CompletableFuture<?>[]::new))
                        .thenCompose(_ -> empty());
    }

    @Override
    public List<Scene> scenes() {
        return List.copyOf(scenes);
    }

    List<LoadedScene> loaded() {
        return scenes;
    }

    List<LoadedScene> nearestFirst() {
        var sorted = new ArrayList<>(scenes);
        sorted.sort(
                Comparator.comparingDouble(
                        scene -> scene.origin().distanceSquared(camera.position())));
        return sorted;
    }

    @Override
    public Scene load(SceneDefinition definition) {
        var scene = new LoadedScene(definition, this, collisions, surroundings);
        scenes.add(scene);
        scene.start();
        return scene;
    }

    @Override
    public CompletionStage<Void> unload(Scene scene) {
        if (!(scene instanceof LoadedScene loaded) || !equals(scene.space())) {
            throw new IllegalArgumentException(
                    scene.definition().name() + " is not a scene of this space");
        }
        return loaded.dispose()
                .thenRun(
                        () -> {
                            firstTickOfUnloaded = firstTick();
                            scenes.remove(loaded);
                            paces.remove(loaded);
                        });
    }

    @Override
    public void pace(Scene scene, double ticksPerSecond) {
        if (!(ticksPerSecond > 0)) {
            throw new IllegalArgumentException(ticksPerSecond + " ticks a second is no pace");
        }
        if (scene instanceof LoadedScene loaded && scenes.contains(loaded)) {
            phase = (phase + PHASE_STEP) % 1;
            paces.computeIfAbsent(scene, _ -> new Pace()).set(ticksPerSecond, phase);
        }
    }

    /** The frame as a scene should see it, or nothing if its pace has it sit this one out. */
    @Nullable Frame turnOf(LoadedScene scene, Frame frame) {
        Pace pace = paces.get(scene);
        return pace == null || scene.ticks() == 0 ? frame : pace.turn(frame);
    }

    Optional<Instant> firstTick() {
        return Stream.concat(
                        firstTickOfUnloaded.stream(),
                        shown().stream().flatMap(scene -> scene.firstTick().stream()))
                .min(Comparator.naturalOrder());
    }

    @Override
    public Pose camera() {
        return camera;
    }

    @Override
    public Pose player() {
        return player;
    }

    @Override
    public Viewport viewport() {
        return viewport;
    }

    @Override
    public SharedAssets assets() {
        return new SessionAssets(surroundings.assets());
    }

    @Override
    public int pendingAssets() {
        return surroundings.assets().pending();
    }

    @Override
    public FrameCost lastFrame() {
        return lastFrame;
    }

    void frameEnded(long workNanos) {
        lastFrame = new FrameCost(workNanos, screen.drawCalls());
    }

    void resetViewport(Panes panes) {
        edits += viewport.edited() ? 1 : 0;
        viewport = authoritative ? new Viewport(viewport.size()) : screen.viewport(panes);
    }

    @Override
    public <T> T kept(StateKey<T> key) {
        return kept.get(key);
    }

    @Override
    public Optional<Collisions> collisions() {
        return collisions.available() ? Optional.of(collisions) : Optional.empty();
    }

    SpaceCollisions physics() {
        return collisions;
    }

    @Override
    public boolean fixedStep() {
        return surroundings.scripts().clock().virtual();
    }

    @Override
    public boolean inWindow() {
        return !authoritative && screen.isWindow();
    }

    @Override
    public double epochSeconds() {
        return surroundings.scripts().clock().epochMillis() / 1e3;
    }

    @Override
    public <T> CompletionStage<T> post(Supplier<T> task) {
        return queue.post(task);
    }

    @Override
    public void holdClock(CompletionStage<?> work) {
        queue.hold();
        work.whenComplete((_, _) -> queue.release());
    }

    @Override
    public CompletionStage<Image> capture(Size size) {
        return photographer.capture(size);
    }

    @Override
    public float fieldOfView() {
        return viewport.fieldOfView();
    }

    @Override
    public void forEachDrawable(Visitor visitor) {
        for (LoadedScene scene : shown()) {
            scene.forEachDrawable(visitor);
        }
        forEachLoose(visitor);
    }

    @Override
    public List<Layer> layers() {
        return shown().stream().flatMap(scene -> scene.layer().stream()).toList();
    }

    @Override
    public List<Sheet> sheets() {
        List<Sheet> sheets = viewport.sheets();
        return photographer.drawing()
                ? sheets.stream().filter(sheet -> sheet.plane() != Sheet.Plane.HUD).toList()
                : sheets;
    }

    @Override
    public List<Wireframe> wireframes() {
        return viewport.wireframes();
    }

    @Override
    public Sky sky() {
        return Sky.of(this);
    }

    @Override
    public long edits() {
        return edits;
    }

    @Override
    public boolean loading() {
        return loadingAssets() || shown().stream().anyMatch(SceneSpace::awaitsFirstTick);
    }

    private static boolean awaitsFirstTick(Scene scene) {
        SceneState state = scene.state();
        return state == SceneState.NOT_STARTED
                || state == SceneState.STARTING
                || (state == SceneState.RUNNING && scene.ticks() == 0);
    }

    @Override
    public void forEachLoosePanel(PanelVisitor visitor) {
        viewport.avatars().ifPresent(avatars -> avatars.forEachPanel(visitor));
    }

    @Override
    public void forEachLoose(Visitor visitor) {
        viewport.avatars()
                .ifPresentOrElse(
                        avatars -> avatars.forEachDrawable(visitor), () -> forEachFigure(visitor));
    }

    private void forEachFigure(Visitor visitor) {
        BiConsumer<Pose, Viewport.Figure> draw =
                (pose, figure) ->
                        visitor.visit(
                                pose.position(),
                                new Matrix4x3f().rotation(pose.rotation()),
                                figure.mesh(),
                                figure.material());
        viewport.figure().ifPresent(figure -> draw.accept(player, figure));
        viewport.forEachOther(draw);
    }
}
