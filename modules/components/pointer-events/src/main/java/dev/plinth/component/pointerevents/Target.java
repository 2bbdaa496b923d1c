package dev.plinth.component.pointerevents;

import decentraland.sdk.components.PointerEvents.PBPointerEvents.Entry;
import decentraland.sdk.components.PointerEvents.PBPointerEvents.Info;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.space.Viewport;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * An entity that the user points at or stands near.
 *
 * @param entries its PointerEvents entries for that kind of interaction
 * @param inRange tells whether an entry reaches the user
 */
record Target(List<Entry> entries, Predicate<Info> inRange, RaycastHit hit) {
    int entity() {
        return hit.getEntityId();
    }

    /** Whether it lists one of these events, and that entry is in range. */
    boolean awaits(PointerEventType one, PointerEventType other) {
        return anyInRange(
                entries.stream()
                        .filter(
                                entry ->
                                        entry.getEventType() == one
                                                || entry.getEventType() == other)
                        .toList());
    }

    /**
     * A button that it lists has its own range. It takes any other while some entry is in range.
     */
    boolean takes(InputAction action, PointerEventType event) {
        List<Entry> listed =
                entries.stream()
                        .filter(entry -> entry.getEventType() == event)
                        .filter(
                                entry ->
                                        buttonOf(entry) == action
                                                || buttonOf(entry) == InputAction.IA_ANY)
                        .toList();
        return anyInRange(listed.isEmpty() ? entries : listed);
    }

    /** What a press would do, or for a button that is down, what letting go would. */
    List<Viewport.Hint> hints(Set<InputAction> held) {
        return entries.stream()
                .filter(entry -> isNext(entry, held) && inRange.test(entry.getEventInfo()))
                .filter(
                        entry ->
                                !entry.getEventInfo().hasShowFeedback()
                                        || entry.getEventInfo().getShowFeedback())
                .map(
                        entry ->
                                new Viewport.Hint(
                                        buttonOf(entry),
                                        entry.getEventInfo().hasHoverText()
                                                ? entry.getEventInfo().getHoverText()
                                                : "Interact"))
                .filter(hint -> !hint.text().isBlank())
                .toList();
    }

    private static boolean isNext(Entry entry, Set<InputAction> held) {
        InputAction button = buttonOf(entry);
        boolean down = button == InputAction.IA_ANY ? !held.isEmpty() : held.contains(button);
        return switch (entry.getEventType()) {
            case PET_DOWN -> button == InputAction.IA_ANY || !down;
            case PET_UP -> down;
            default -> false;
        };
    }

    boolean reachable() {
        return anyInRange(entries);
    }

    long priority() {
        return entries.stream()
                .mapToLong(entry -> Integer.toUnsignedLong(entry.getEventInfo().getPriority()))
                .max()
                .orElse(0);
    }

    static InputAction buttonOf(Entry entry) {
        // Unset means any, but the generated getter would answer IA_POINTER.
        Info info = entry.getEventInfo();
        return info.hasButton() && info.getButton() != InputAction.UNRECOGNIZED
                ? info.getButton()
                : InputAction.IA_ANY;
    }

    private boolean anyInRange(List<Entry> some) {
        return some.stream().map(Entry::getEventInfo).anyMatch(inRange);
    }
}
