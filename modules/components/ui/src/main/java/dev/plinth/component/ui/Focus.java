package dev.plinth.component.ui;

import decentraland.sdk.components.UiDropdownResult.PBUiDropdownResult;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Panes;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.TextField;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The field or the open dropdown that has the keyboard, and the results that come of it. */
final class Focus {
    private static final double DOUBLE_CLICK_SECONDS = 0.4;
    private static final float DOUBLE_CLICK_PIXELS = 4;

    private final SceneWorld world;
    private final Tree tree;
    private final Canvas canvas;
    private @Nullable Element element;
    private @Nullable Field field;
    private boolean selecting;
    private double touchedAt;
    private double clickedAt = Double.NEGATIVE_INFINITY;
    private float clickedX;
    private String composing = "";

    Focus(SceneWorld world, Tree tree, Canvas canvas) {
        this.world = world;
        this.tree = tree;
        this.canvas = canvas;
    }

    /** The entity of the field that is being edited, or else the root's. */
    int edited() {
        return element != null && field != null ? element.entity : Entities.ROOT;
    }

    void edit(Element target) {
        clear();
        if (target.field != null && target.field.enabled()) {
            element = target;
            field = target.field;
        }
    }

    void clear() {
        if (element == null) {
            return;
        }
        if (field != null) {
            var _ = field.editor.type(Typing.NONE, _ -> {});
            field.mode = TextField.Mode.IDLE;
        }
        element = null;
        field = null;
        canvas.menu = null;
        tree.unpainted = true;
    }

    /** Returns whether the cursor is on an open list. */
    boolean pointAtMenu(Input input, Input.Cursor cursor, boolean pressed) {
        Menu menu = canvas.menu;
        if (menu == null || !menu.covers(cursor)) {
            return false;
        }
        if (pressed || input.wheel() != 0 || input.mouseX() != 0 || input.mouseY() != 0) {
            menu.scroll((int) -Math.signum(input.wheel()));
            menu.pointAt(cursor);
            tree.unpainted = true;
        }
        if (pressed) {
            choose(menu);
        }
        return true;
    }

    void press(Frame frame, Element target, Input.Cursor cursor, boolean extending) {
        boolean again = target.equals(element);
        if (!again || field == null) {
            edit(target);
        }
        if (field != null) {
            field.point(cursor, extending && again);
            selecting =
                    frame.seconds() - clickedAt > DOUBLE_CLICK_SECONDS
                            || Math.abs(cursor.x() - clickedX) > DOUBLE_CLICK_PIXELS;
            if (!selecting) {
                field.editor.selectWord();
            }
            clickedAt = frame.seconds();
            clickedX = cursor.x();
            touch(frame);
        } else if (target.dropdown != null && target.dropdown.enabled() && !again) {
            element = target;
            canvas.menu = new Menu(target, target.dropdown);
            tree.unpainted = true;
        }
    }

    void drag(Frame frame, Input.Cursor cursor) {
        if (field != null && selecting) {
            field.point(cursor, true);
            touch(frame);
        }
    }

    void release() {
        selecting = false;
    }

    void update(Frame frame, Typing typing) {
        if (element != null && !isUsable(element)) {
            clear();
        }
        if (canvas.menu != null) {
            steer(canvas.menu, typing);
        } else if (element != null && field != null) {
            type(frame, element, field, typing);
        }
        if (element == null) {
            return;
        }
        if (field != null) {
            TextField.Mode mode = TextField.Mode.blinking(frame.seconds() - touchedAt);
            tree.unpainted |= mode != field.mode;
            field.mode = mode;
        }
        panes().focus(canvas, field == null ? element.box : field.caret());
    }

    private boolean isUsable(Element focused) {
        Menu menu = canvas.menu;
        boolean same =
                menu == null
                        ? field != null && field.equals(focused.field) && field.enabled()
                        : menu.dropdown.equals(focused.dropdown) && menu.dropdown.enabled();
        return same && canvas.targets().contains(focused);
    }

    private void type(Frame frame, Element owner, Field edited, Typing typing) {
        if (typing.strokes().isEmpty() && typing.composing().equals(composing)) {
            return;
        }
        composing = typing.composing();
        touch(frame);
        String before = edited.editor.text();
        TextField.Outcome outcome = edited.editor.type(typing, panes()::copy);
        boolean submitted = outcome == TextField.Outcome.SUBMITTED;
        if (submitted || !edited.editor.text().equals(before)) {
            report(Field.RESULT, owner.entity, edited.report(submitted, world.scene().ticks()));
        }
        switch (outcome) {
            case EDITING -> {}
            case SUBMITTED -> {
                edited.editor.setText("");
                clear();
            }
            case LEFT -> clear();
            case NEXT -> tab(owner, 1);
            case PREVIOUS -> tab(owner, -1);
        }
    }

    private void tab(Element from, int step) {
        List<Element> fields =
                canvas.targets().stream()
                        .filter(it -> it.field != null && it.field.enabled())
                        .toList();
        edit(fields.get(Math.floorMod(fields.indexOf(from) + step, fields.size())));
    }

    private void steer(Menu menu, Typing typing) {
        for (Typing.Stroke stroke : typing.strokes()) {
            if (stroke instanceof Typing.Command command && canvas.menu != null) {
                tree.unpainted = true;
                switch (command.key()) {
                    case UP -> menu.step(-1);
                    case DOWN -> menu.step(1);
                    case ENTER -> choose(menu);
                    case ESCAPE, TAB -> clear();
                    default -> {}
                }
            }
        }
    }

    private void choose(Menu menu) {
        menu.pointed()
                .ifPresent(
                        index -> {
                            menu.dropdown.selected = index;
                            report(
                                    Dropdown.RESULT,
                                    menu.owner.entity,
                                    PBUiDropdownResult.newBuilder().setValue(index).build());
                        });
        tree.remeasure(menu.owner);
        clear();
    }

    /** The store would take a result that equals the last for no news. */
    private <T> void report(ComponentType<T> type, int entity, T result) {
        world.delete(type, entity);
        world.put(type, entity, result);
    }

    private void touch(Frame frame) {
        touchedAt = frame.seconds();
        tree.unpainted = true;
    }

    private Panes panes() {
        return world.scene().space().viewport().panes();
    }
}
