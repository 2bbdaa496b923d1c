package dev.plinth.component.pointerevents;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.InteractionType;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.player.PointerResults;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Viewport;
import dev.plinth.api.world.SceneWorld;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What one scene has been told of the user, and the events that bring it up to date. */
final class Interaction {
    private static final int NOBODY = Entities.ROOT;
    private static final int HAND_OVER_BYTES = 3 * Integer.BYTES;

    private final SceneWorld world;
    private final LocalPlayer player;
    private final Targets targets;
    private final Attention hover =
            new Attention(
                    InteractionType.CURSOR,
                    PointerEventType.PET_HOVER_ENTER,
                    PointerEventType.PET_HOVER_LEAVE);
    private final Attention proximity =
            new Attention(
                    InteractionType.PROXIMITY,
                    PointerEventType.PET_PROXIMITY_ENTER,
                    PointerEventType.PET_PROXIMITY_LEAVE);

    /** A bit for each action, by its number. */
    private int held;

    private boolean justEntered;

    Interaction(SceneWorld world, Targets targets) {
        this.world = world;
        this.targets = targets;
        player = LocalPlayer.of(world.scene().space());
        world.onPlayer(() -> justEntered = !world.replaying(), () -> {});
        if (world.inherited().size() == HAND_OVER_BYTES) {
            ByteBuffer inherited = world.inherited().asReadOnlyByteBuffer();
            held = inherited.getInt();
            hover.last = hitOn(inherited.getInt());
            proximity.last = hitOn(inherited.getInt());
        }
    }

    ByteString handOver() {
        return ByteString.copyFrom(
                ByteBuffer.allocate(HAND_OVER_BYTES)
                        .putInt(held)
                        .putInt(hover.last.getEntityId())
                        .putInt(proximity.last.getEntityId())
                        .flip());
    }

    /** When the player leaves, that is as if the user had looked away and let go of everything. */
    void update(Frame frame) {
        Optional<Controls> controls = world.hasPlayer() ? player.controls(frame) : Optional.empty();
        Viewport viewport = world.scene().space().viewport();
        Optional<Target> pointedAt =
                controls.filter(_ -> !viewport.panes().havePointer()).flatMap(targets::pointedAt);
        Optional<Target> nearby = controls.flatMap(_ -> targets.nearby());
        hover.turnTo(pointedAt);
        proximity.turnTo(nearby);
        pointedAt
                .filter(Target::reachable)
                .or(() -> nearby)
                .ifPresent(
                        target ->
                                target.hints(controls.orElseThrow().held())
                                        .forEach(viewport::hint));

        int now = 0;
        for (InputAction action : controls.map(Controls::held).orElse(Set.of())) {
            now |= 1 << action.getNumber();
        }
        for (int changed = now ^ held; changed != 0; changed &= changed - 1) {
            int number = Integer.numberOfTrailingZeros(changed);
            InputAction action = Objects.requireNonNull(InputAction.forNumber(number));
            PointerEventType event =
                    (now & (1 << number)) != 0
                            ? PointerEventType.PET_DOWN
                            : PointerEventType.PET_UP;
            // A button that was down before the player came was not meant for anything here.
            Optional<Target> taker =
                    Stream.concat(pointedAt.stream(), nearby.stream())
                            .filter(target -> !justEntered && target.takes(action, event))
                            .findFirst();
            PointerResults.write(world, event, action, taker.map(Target::hit).orElse(null));
        }
        held = now;
        justEntered = false;
    }

    private static RaycastHit hitOn(int entity) {
        return RaycastHit.newBuilder().setEntityId(entity).build();
    }

    /** The one entity that is hovered, or that is near. */
    private final class Attention {
        private final InteractionType kind;
        private final PointerEventType enter;
        private final PointerEventType leave;
        private RaycastHit last = hitOn(NOBODY);

        Attention(InteractionType kind, PointerEventType enter, PointerEventType leave) {
            this.kind = kind;
            this.enter = enter;
            this.leave = leave;
        }

        void turnTo(Optional<Target> target) {
            RaycastHit next =
                    target.filter(it -> it.awaits(enter, leave))
                            .map(Target::hit)
                            .orElse(RaycastHit.getDefaultInstance());
            if (next.getEntityId() != last.getEntityId()) {
                announce(leave, last);
                announce(enter, next);
            }
            last = next;
        }

        private void announce(PointerEventType event, RaycastHit hit) {
            // Scenes expect a hover under IA_POINTER, and the SDK finds nothing under IA_ANY.
            targets.entries(hit.getEntityId(), kind).stream()
                    .filter(entry -> entry.getEventType() == event && hit.getEntityId() != NOBODY)
                    .map(
                            entry ->
                                    kind == InteractionType.CURSOR
                                            ? InputAction.IA_POINTER
                                            : Target.buttonOf(entry))
                    .map(action -> action == InputAction.IA_ANY ? InputAction.IA_POINTER : action)
                    .distinct()
                    .forEach(action -> PointerResults.write(world, event, action, hit));
        }
    }
}
