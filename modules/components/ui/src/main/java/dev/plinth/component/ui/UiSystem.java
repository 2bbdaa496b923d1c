package dev.plinth.component.ui;

import decentraland.sdk.components.PointerEvents.PBPointerEvents;
import decentraland.sdk.components.UiBackground.PBUiBackground;
import decentraland.sdk.components.UiDropdown.PBUiDropdown;
import decentraland.sdk.components.UiInput.PBUiInput;
import decentraland.sdk.components.UiInputBinding.PBUiInputBinding;
import decentraland.sdk.components.UiText.PBUiText;
import decentraland.sdk.components.UiTransform.PBUiTransform;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.space.Panes;
import dev.plinth.api.space.Typing;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows the interface of the scene that has the player, and tells it what the user does there. */
@Component
public final class UiSystem implements ComponentSystem {
    private static final ComponentType<PBUiTransform> TRANSFORM =
            ComponentType.of(PBUiTransform.getDefaultInstance());
    private static final ComponentType<PBUiBackground> BACKGROUND =
            ComponentType.of(PBUiBackground.getDefaultInstance());
    private static final ComponentType<PBUiText> TEXT =
            ComponentType.of(PBUiText.getDefaultInstance());
    private static final ComponentType<PBUiInput> INPUT =
            ComponentType.of(PBUiInput.getDefaultInstance());
    private static final ComponentType<PBUiDropdown> DROPDOWN =
            ComponentType.of(PBUiDropdown.getDefaultInstance());
    private static final ComponentType<PBUiInputBinding> BINDING =
            ComponentType.of(PBUiInputBinding.getDefaultInstance());
    private static final ComponentType<PBPointerEvents> POINTER_EVENTS =
            ComponentType.of(PBPointerEvents.getDefaultInstance());

    private final Services services;

    @Activate
    public UiSystem(@Reference Services services) {
        this.services = services;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(
                TRANSFORM,
                BACKGROUND,
                TEXT,
                INPUT,
                Field.RESULT,
                DROPDOWN,
                Dropdown.RESULT,
                BINDING);
    }

    @Override
    public void attach(SceneWorld world) {
        var tree = new Tree(world.scene());
        var canvas = new Canvas(tree, services, world.scene());
        var interaction = new Interaction(world, tree, canvas);
        var backgrounds = new Backgrounds(services, world);
        var curtain = new Curtain(world);
        var handOver = new HandOver(tree, interaction, world.inherited());
        world.observe(TRANSFORM, ComponentObserver.of(tree::place, tree::unplace));
        world.observe(
                BACKGROUND,
                tree.observer(
                        (element, value) ->
                                element.background = value == null ? null : backgrounds.of(value)));
        world.observe(TEXT, tree.observer(tree::setText));
        world.observe(INPUT, tree.observer(tree::setInput));
        world.observe(DROPDOWN, tree.observer(tree::setDropdown));
        world.observe(
                BINDING,
                tree.observer(
                        (element, value) ->
                                element.actions =
                                        value == null ? List.of() : value.getActionsList()));
        world.observe(POINTER_EVENTS, ComponentObserver.of(tree::listen, tree::deafen));
        world.on(
                Phase.QUERY,
                0,
                frame -> {
                    boolean inherits = handOver.restore();
                    Panes panes = world.scene().space().viewport().panes();
                    if (!tree.isEmpty() && curtain.isOpen()) {
                        canvas.show();
                        // That frame's input went to the canvas of the version before.
                        if (inherits) {
                            interaction.focus.update(frame, Typing.NONE);
                        } else {
                            interaction.update(frame, panes.inputOf(canvas));
                        }
                    } else {
                        interaction.leave();
                    }
                    canvas.freeRemoved();
                });
        world.onDetach(
                () -> {
                    canvas.close();
                    return handOver.save();
                });
    }
}
