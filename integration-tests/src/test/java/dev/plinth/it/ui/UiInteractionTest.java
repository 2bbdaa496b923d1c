package dev.plinth.it.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Typing;
import dev.plinth.api.space.Typing.Command;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;

/** The pointer on elements, scrolling, UiInput, UiDropdown and UiInputBinding. */
class UiInteractionTest extends InGlass {
    /** Clear of the HUD's corner. */
    private static final String AT = "positionType: 'absolute', position: { left: 400, top: 100 }";

    private static final String FIELD =
            "h(Input, { uiTransform: { "
                    + AT
                    + ", width: 200, height: 40 }, fontSize: 20, textAlign: 'middle-left', placeholder: 'Name', onChange: say('change'), onSubmit: say('submit'), ...state.props })";

    private static final String DROPDOWN =
            "h(Dropdown, { uiTransform: { "
                    + AT
                    + ", width: 200, height: 40 }, options: ['tea', 'coffee', 'juice'], onChange: say('chose'), ...state.props })";

    @Test
    void anElementHearsThePointerAndSoDoItsAncestors() {
        glass.show(
                """
                box({ %s, width: 200, height: 100 }, { onMouseEnter: say('enter outer'), onMouseLeave: say('leave outer'), onMouseDown: say('down outer') },
                  box({ width: 50 }, { onMouseEnter: say('enter inner'), onMouseDown: say('down inner'), onMouseUp: say('up inner') }))
                """
                        .formatted(AT));
        glass.point(500, 150);
        assertThat(glass.heard()).containsExactly("enter outer");
        glass.click(410, 150);
        assertThat(glass.heard())
                .containsExactlyInAnyOrder("enter inner", "down inner", "down outer", "up inner");
        glass.point(700, 150);
        assertThat(glass.heard()).containsExactly("leave outer");
    }

    @Test
    void onlyABlockingElementKeepsThePointerFromWhatIsBelow() {
        glass.run(
                """
                Transform.create(state.wall = engine.addEntity(), { position: Vector3.create(8, 2, 10), scale: Vector3.create(14, 8, 0.2) })
                MeshCollider.setBox(state.wall)
                pointerEventsSystem.onPointerDown({ entity: state.wall, opts: { button: InputAction.IA_POINTER } }, () => console.log('wall'))
                """);
        glass.show(
                "box({ %s, width: 400, height: 400, pointerFilter: state.filter }, red)"
                        .formatted(AT));
        glass.click(640, 300);
        assertThat(glass.heard()).containsExactly("wall");

        glass.run("state.filter = 'block'");
        var view = new Quaternionf(glass.engine.space().camera().rotation());
        glass.hold(Button.MOUSE_LEFT);
        glass.point(1000, 300);
        glass.run("console.log(inputSystem.isPressed(InputAction.IA_POINTER))");
        glass.hold();
        glass.run(
                "console.log(inputSystem.isPressed(InputAction.IA_POINTER)); engine.removeEntity(state.wall)");
        assertThat(glass.heard()).containsExactly("true", "false");
        assertThat(glass.engine.space().camera().rotation()).isEqualTo(view);
    }

    @Test
    void theWheelAndTheBarScrollAndWhatIsOutOfSightCannotBeClicked() {
        glass.show(
                """
                box({ %s, width: 100, height: 100, flexDirection: 'column', overflow: 'scroll' }, {},
                  ...[0, 1, 2, 3, 4, 5].map((i) => h(Label, { value: 'row ' + i, uiTransform: { height: 50 }, onMouseDown: say('row ' + i) })))
                """
                        .formatted(AT));
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("row 0", "row 1");
        glass.click(420, 225);
        glass.point(420, 120);
        glass.wheel(-2.5f);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("row 2", "row 3");
        glass.click(420, 120);
        assertThat(glass.heard()).containsExactly("row 2");

        glass.point(497, 150);
        glass.hold(Button.MOUSE_LEFT);
        glass.point(600, 600);
        glass.hold();
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("row 4", "row 5");
        assertThat(glass.heard()).isEmpty();
    }

    @Test
    void aFieldTakesTheKeyboardUntilItIsSubmitted() {
        glass.show(FIELD);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("Name");
        glass.click(500, 120);
        glass.hold(Button.W);
        glass.type("w");
        assertThat(glass.heard()).containsExactly("change w");
        glass.type("ok\n");
        assertThat(glass.heard()).containsExactly("submit wok", "change wok");
        assertThat(glass.engine.space().player().position().z()).isEqualTo(8);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("Name");
        assertThat(glass.caret).isEmpty();

        glass.hold();
        glass.click(500, 120);
        glass.type("wok\n");
        assertThat(glass.heard()).contains("submit wok");
    }

    @Test
    void theCaretMovesSelectsAndUsesTheClipboard() {
        glass.show(FIELD);
        glass.click(500, 120);
        glass.type(Typing.of(new Typing.Text("one two\r\n\ud83d\udc4d\ud83c\udffd")));
        assertThat(glass.heard()).containsExactly("change one two \ud83d\udc4d\ud83c\udffd");
        glass.type(
                Typing.of(
                        new Command(Typing.Key.BACKSPACE),
                        new Command(Typing.Key.LEFT, true, true),
                        new Command(Typing.Key.CUT),
                        new Command(Typing.Key.HOME),
                        new Command(Typing.Key.DELETE)));
        assertThat(glass.heard()).containsExactly("change ne ");
        assertThat(glass.clipboard).isEqualTo("two ");

        glass.point(590, 120);
        glass.hold(Button.MOUSE_LEFT);
        glass.point(417, 120);
        glass.hold();
        glass.type("o");
        assertThat(glass.heard()).containsExactly("change no");
        glass.click(410, 120);
        glass.click(410, 120);
        glass.type("<b>");
        assertThat(glass.heard()).containsExactly("change <b>");
    }

    @Test
    void anInputMethodComposesAtTheCaretAndOnlyItsResultIsHeard() {
        glass.show(FIELD);
        glass.click(500, 120);
        Rect start = glass.caret.orElseThrow();
        assertThat(new Rect(400, 100, 20, 40).contains(start.x(), start.y())).isTrue();
        glass.type(new Typing(List.of(), "nihao"));
        assertThat(glass.heard()).isEmpty();
        assertThat(glass.caret.orElseThrow().x()).isGreaterThan(start.x() + 40);
        glass.type("\u4f60\u597d");
        assertThat(glass.heard()).containsExactly("change \u4f60\u597d");
        glass.type("w".repeat(100));
        assertThat(glass.heard()).hasSize(1);
        assertThat(glass.caret.orElseThrow().right()).isLessThanOrEqualTo(600);
    }

    @Test
    void theSceneSetsAndClearsAFieldAndAnotherChangeLeavesItsText() {
        glass.run(
                "state.props = { value: '', onChange: (value) => console.log(state.props.value = value) }");
        glass.show(FIELD);
        glass.click(500, 120);
        glass.type("a");
        glass.run("state.props.color = Color4.Red()");
        glass.type("b");
        glass.run("state.props.value = 'set'");
        glass.type("c");
        glass.run("state.props.value = ''");
        glass.type("d");
        assertThat(glass.heard()).containsExactly("a", "ab", "setc", "d");
    }

    @Test
    void aSceneThatWritesTheTextBackLateLosesNoKeystroke() {
        glass.run(
                "state.props = { value: '', onChange: (value) => { state.props.value = state.before ?? ''; console.log(state.before = value) } }");
        glass.show(FIELD);
        glass.click(500, 120);
        List.of("a", "b", "c", "d").forEach(glass::type);
        assertThat(glass.heard()).containsExactly("a", "ab", "abc", "abcd");
    }

    @Test
    void aFieldLosesTheKeyboardToAClickElsewhereToTabAndWhenItIsDisabled() {
        glass.show(
                "box({ %s }, {}, ...['a', 'b'].map((name) => h(Input, { uiTransform: { width: 100, height: 40 }, disabled: state.off ?? false, onChange: say(name) })))"
                        .formatted(AT));
        glass.click(450, 120);
        glass.type(Typing.Key.TAB);
        glass.type("1");
        glass.click(900, 500);
        glass.type("2");
        glass.click(450, 120);
        glass.run("state.off = true");
        glass.type("3");
        glass.click(450, 120);
        glass.type("4");
        assertThat(glass.heard()).containsExactly("b 1");
    }

    @Test
    void aDropdownIsWorkedByMouseAndByKeys() {
        glass.show(DROPDOWN);
        assertThat(glass.texts(Sheet.Plane.SCENE)).contains("tea").doesNotContain("juice");
        glass.click("tea");
        glass.click("juice");
        assertThat(glass.heard()).containsExactly("chose 2");
        assertThat(glass.texts(Sheet.Plane.SCENE)).contains("juice").doesNotContain("tea");

        glass.click("juice");
        glass.type(Typing.of(new Command(Typing.Key.UP), new Command(Typing.Key.ENTER)));
        assertThat(glass.heard()).containsExactly("chose 1");
        glass.click("coffee");
        glass.click(900, 500);
        assertThat(glass.texts(Sheet.Plane.SCENE)).contains("coffee").doesNotContain("tea");
        assertThat(glass.heard()).isEmpty();
    }

    @Test
    void aDropdownMayStartEmptyFollowsTheSceneAndScrollsALongList() {
        glass.run(
                "state.props = { acceptEmpty: true, emptyLabel: 'none', options: Array.from({ length: 500 }, (_, i) => 'n' + i) }");
        glass.show(DROPDOWN);
        assertThat(glass.texts(Sheet.Plane.SCENE)).contains("none");
        glass.run("state.props.selectedIndex = 300");
        glass.click("n300");
        assertThat(glass.texts(Sheet.Plane.SCENE))
                .contains("n299")
                .doesNotContain("n301")
                .hasSizeLessThan(15);
        glass.point(450, 160);
        glass.wheel(-1);
        glass.click("n301");
        assertThat(glass.heard()).containsExactly("chose 301");
    }

    @Test
    void aBindingHoldsItsActionsWhileItIsPressedAndThere() {
        glass.show(
                "box({ %s, width: 100, height: 100, display: state.display }, { uiInputBinding: { actions: [InputAction.IA_FORWARD, InputAction.IA_PRIMARY] } })"
                        .formatted(AT));
        String report = "console.log(inputSystem.isPressed(InputAction.IA_PRIMARY))";
        glass.point(450, 150);
        glass.hold(Button.MOUSE_LEFT);
        glass.engine.step(4);
        glass.run(report);
        assertThat(glass.engine.space().player().position().z()).isGreaterThan(8.3);
        glass.point(700, 150);
        glass.point(450, 150);
        glass.run(report);
        glass.hold();
        glass.hold(Button.MOUSE_LEFT);
        glass.engine.step(2);
        glass.run(report + "; state.display = 'none'");
        glass.engine.step(2);
        glass.run(report);
        assertThat(glass.heard()).containsExactly("true", "false", "true", "false");
    }

    @Test
    void aSwapKeepsWhatWasTypedChosenAndScrolled() {
        glass.show(
                """
                box({ %s, flexDirection: 'column' }, {},
                  h(Input, { uiTransform: { width: 200, height: 40 }, onChange: say('change'), onMouseEnter: say('enter') }),
                  h(Dropdown, { uiTransform: { height: 40 }, options: ['tea', 'coffee'] }),
                  box({ height: 40, overflow: 'scroll', flexDirection: 'column' }, {},
                    ...['top', 'bottom'].map((value) => h(Label, { value, uiTransform: { height: 40 } }))))
                """
                        .formatted(AT));
        glass.click("tea");
        glass.click("coffee");
        glass.point(450, 200);
        glass.wheel(-1);
        glass.click(450, 120);
        glass.type("be");
        assertThat(glass.heard()).containsExactly("enter", "change be");

        glass.swap("dev.plinth.component.ui");
        glass.type("fore");
        assertThat(glass.heard()).containsExactly("change before");
        assertThat(glass.texts(Sheet.Plane.SCENE))
                .contains("coffee", "bottom")
                .doesNotContain("tea", "top");
    }
}
