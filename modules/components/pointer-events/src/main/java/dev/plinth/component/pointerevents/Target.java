package dev.plinth.component.pointerevents;

import decentraland.sdk.components.PointerEvents.PBPointerEvents.Entry;
import decentraland.sdk.components.PointerEvents.PBPointerEvents.Info;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import java.util.List;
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
