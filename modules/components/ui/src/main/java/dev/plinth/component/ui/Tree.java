package dev.plinth.component.ui;

import decentraland.sdk.components.PointerEvents.PBPointerEvents;
import decentraland.sdk.components.UiDropdown.PBUiDropdown;
import decentraland.sdk.components.UiInput.PBUiInput;
import decentraland.sdk.components.UiText.PBUiText;
import decentraland.sdk.components.UiTransform.PBUiTransform;
import decentraland.sdk.components.UiTransform.YGOverflow;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.world.ComponentObserver;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A scene's elements, and what has changed in them since they were last laid out and painted. */
final class Tree {
    private static final int MAX_ELEMENTS = 20_000;
    private static final int MAX_CHARACTERS = 250_000;

    /** Yoga recurses on the native stack. */
    private static final int MAX_DEPTH = 64;

    final Element root = new Element(Entities.ROOT);

    /** Whether the picture is out of date. */
    boolean unpainted;

    private final Scene scene;
    private final Map<Integer, Element> elements = new HashMap<>();
    private final Set<Integer> listeners = new HashSet<>();

    /** By the parent that they ask for, which need not exist. */
    private final Map<Integer, Set<Element>> families = new HashMap<>();

    private final Set<Integer> reordered = new HashSet<>();
    private final Set<String> warned = new HashSet<>();
    private final List<Element> restyled = new ArrayList<>();
    private final List<Element> removed = new ArrayList<>();
    private final Set<Element> rearranged = new HashSet<>();
    private int characters;

    Tree(Scene scene) {
        this.scene = scene;
    }

    boolean isEmpty() {
        return families.isEmpty();
    }

    Collection<Element> elements() {
        return elements.values();
    }

    Optional<Element> find(int entity) {
        return Optional.ofNullable(elements.get(entity));
    }

    /** Makes an observer of a change to an element, which gets null for a removal. */
    <T> ComponentObserver<T> observer(BiConsumer<Element, @Nullable T> change) {
        return ComponentObserver.of(
                (entity, value) -> edit(obtain(entity), value, change),
                entity -> edit(elements.get(entity), null, change));
    }

    private <T> void edit(
            @Nullable Element element, @Nullable T value, BiConsumer<Element, @Nullable T> change) {
        if (element == null) {
            return;
        }
        change.accept(element, value);
        unpainted = true;
        if (element.isBare()) {
            elements.remove(element.entity);
            element.parent = null;
            removed.add(element);
        }
    }

    private @Nullable Element obtain(int entity) {
        Element element = elements.get(entity);
        if (element != null || entity == Entities.ROOT) {
            return element;
        }
        if (elements.size() >= MAX_ELEMENTS) {
            warn("Interface elements past the limit of " + MAX_ELEMENTS + " are left out");
            return null;
        }
        element = new Element(entity);
        element.listens = listeners.contains(entity);
        elements.put(entity, element);
        return element;
    }

    void place(int entity, PBUiTransform transform) {
        edit(obtain(entity), transform, this::setTransform);
    }

    void unplace(int entity) {
        edit(elements.get(entity), null, this::setTransform);
    }

    private void setTransform(Element element, @Nullable PBUiTransform next) {
        PBUiTransform before = element.transform;
        element.transform = next;
        if (before == null || next == null || before.getParent() != next.getParent()) {
            leaveFamily(element, before);
            joinFamily(element, next);
        } else if (before.getRightOf() != next.getRightOf()) {
            reordered.add(next.getParent());
        } else if (before.getZIndex() != next.getZIndex() && element.parent != null) {
            element.parent.stack = null;
        }
        if (element.style().getOverflowValue() != YGOverflow.YGO_SCROLL_VALUE) {
            element.scroll = null;
        } else if (element.scroll == null) {
            element.scroll = new Scroll();
        }
        restyle(element);
    }

    private void leaveFamily(Element element, @Nullable PBUiTransform transform) {
        if (transform != null) {
            reordered.add(transform.getParent());
            families.computeIfPresent(
                    transform.getParent(),
                    (_, family) -> family.remove(element) && family.isEmpty() ? null : family);
        }
    }

    private void joinFamily(Element element, @Nullable PBUiTransform transform) {
        if (transform != null) {
            reordered.add(transform.getParent());
            families.computeIfAbsent(transform.getParent(), _ -> new LinkedHashSet<>())
                    .add(element);
        }
    }

    void setText(Element element, @Nullable PBUiText text) {
        Label before = element.label;
        Label label = text == null ? null : new Label(text, before);
        characters -= before == null ? 0 : before.length();
        if (label != null && characters + label.length() > MAX_CHARACTERS) {
            warn("Interface text past the limit of " + MAX_CHARACTERS + " characters is left out");
            label = null;
        }
        characters += label == null ? 0 : label.length();
        element.label = label;
        if (before == null || label == null || !label.isShapedLike(before)) {
            remeasure(element);
        }
    }

    void setInput(Element element, @Nullable PBUiInput input) {
        if (input == null) {
            element.field = null;
        } else {
            element.field = Objects.requireNonNullElseGet(element.field, Field::new);
            element.field.update(input, scene.ticks());
        }
        remeasure(element);
    }

    void setDropdown(Element element, @Nullable PBUiDropdown dropdown) {
        if (dropdown == null) {
            element.dropdown = null;
        } else {
            element.dropdown = Objects.requireNonNullElseGet(element.dropdown, Dropdown::new);
            element.dropdown.update(dropdown);
        }
        remeasure(element);
    }

    /** Most entities with PointerEvents are in the world, and get no element. */
    void listen(int entity, PBPointerEvents events) {
        listeners.add(entity);
        edit(
                elements.get(entity),
                events,
                (element, _) -> element.listens = events.getPointerEventsCount() > 0);
    }

    void deafen(int entity) {
        listeners.remove(entity);
        edit(elements.get(entity), null, (element, _) -> element.listens = false);
    }

    void remeasure(Element element) {
        element.node.remeasure = true;
        unpainted = true;
        restyle(element);
    }

    private void restyle(Element element) {
        if (!element.node.restyle) {
            element.node.restyle = true;
            restyled.add(element);
        }
    }

    /** Gives each element whose style or content has changed once. */
    void takeRestyled(Consumer<Element> taker) {
        for (Element element : restyled) {
            element.node.restyle = false;
            if (element.transform != null) {
                taker.accept(element);
            }
        }
        restyled.clear();
    }

    /** Gives each element that has gone once, and forgets it. */
    void takeRemoved(Consumer<Element> taker) {
        if (!removed.isEmpty()) {
            removed.forEach(taker);
            removed.clear();
            restyled.removeIf(Element::isBare);
            rearranged.removeIf(element -> element.isBare() && !element.equals(root));
            // An interface that is never shown would otherwise gather the ids of all that it had.
            reordered.removeIf(id -> id != Entities.ROOT && !elements.containsKey(id));
        }
    }

    /** Brings parents and children up to date, and returns those whose children have changed. */
    List<Element> arrange() {
        if (reordered.isEmpty()) {
            return List.of();
        }
        elements.values().forEach(element -> element.parent = null);
        descend(root, 0);
        for (Element element : elements.values()) {
            if (element.parent == null) {
                setChildren(element, List.of());
            }
        }
        reordered.clear();
        List<Element> changed = List.copyOf(rearranged);
        rearranged.clear();
        return changed;
    }

    /** What has no way to the root, as in a ring of parents, is never reached. */
    private void descend(Element element, int depth) {
        Set<Element> family = families.getOrDefault(element.entity, Set.of());
        if (depth == MAX_DEPTH && !family.isEmpty()) {
            warn("Interface elements nested past the limit of " + MAX_DEPTH + " are left out");
            family = Set.of();
        }
        if (reordered.contains(element.entity) || element.children.size() != family.size()) {
            element.stack = null;
            setChildren(element, Siblings.order(family));
        }
        for (Element child : element.children) {
            child.parent = element;
            descend(child, depth + 1);
        }
    }

    private void setChildren(Element element, List<Element> children) {
        if (!children.equals(element.children)) {
            element.children = children;
            element.stack = null;
            rearranged.add(element);
        }
    }

    private void warn(String message) {
        if (warned.add(message)) {
            scene.warn(message);
        }
    }
}
