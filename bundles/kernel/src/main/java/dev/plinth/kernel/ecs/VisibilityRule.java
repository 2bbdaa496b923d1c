package dev.plinth.kernel.ecs;

/** Whether an entity is shown, and whether its descendants follow. */
public final class VisibilityRule extends Owned {
    boolean visible;
    boolean propagates;
}
