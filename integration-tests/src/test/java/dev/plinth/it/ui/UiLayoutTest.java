package dev.plinth.it.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.space.Input;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** UiTransform, UiText and UiCanvasInformation. */
class UiLayoutTest extends InGlass {
    @Test
    void flexboxPlacesTheElements() {
        glass.show(
                """
                box({ width: 400, height: 200, padding: 10, borderWidth: 2, margin: { left: '10%' } }, {},
                  box({ width: 100, margin: { right: 6 } }, red),
                  box({ flexGrow: 1, height: '50%', alignSelf: 'flex-end' }, red),
                  box({ positionType: 'absolute', position: { right: 0, top: 5 }, width: 20, height: 20 }, red))
                """);
        assertThat(glass.boxes(RED))
                .containsExactly(
                        new Rect(140, 12, 100, 176),
                        new Rect(246, 100, 270, 88),
                        new Rect(506, 7, 20, 20));
    }

    @Test
    void childrenShrinkAndDoNotWrapUnlessTheySaySo() {
        glass.show(
                "box({ width: 100, height: 40, flexWrap: state.wrap }, {}, box({ width: 80 }, red), box({ width: 80 }, red))");
        assertThat(glass.boxes(RED))
                .containsExactly(new Rect(0, 0, 50, 40), new Rect(50, 0, 50, 40));
        glass.run("state.wrap = 'wrap'");
        assertThat(glass.boxes(RED))
                .containsExactly(new Rect(0, 0, 80, 20), new Rect(0, 20, 80, 20));
    }

    @Test
    void listsThatShareAParentKeepTheirOrderAsTheyGrowAndShrink() {
        glass.run("state.first = ['a']; state.second = ['x', 'y']");
        glass.show(
                "box({}, {}, ...[state.first, state.second].map((list) => list.map((value) => h(Label, { key: value, value }))))");
        for (List<String> first :
                List.of(
                        List.of("a", "b", "c"),
                        List.of("d", "a", "c"),
                        List.<String>of(),
                        List.of("e"))) {
            glass.run("state.first = '" + String.join("", first) + "'.split('')");
            List<String> shown = glass.texts(Sheet.Plane.SCENE);
            assertThat(shown)
                    .containsExactlyElementsOf(
                            Stream.concat(first.stream(), Stream.of("x", "y")).toList());
            assertThat(shown.stream().map(text -> glass.placeOf(text).x()).toList()).isSorted();
        }
    }

    @Test
    void ringsOfSiblingsAndParentsEndAndNonsenseIsSurvived() {
        glass.run(
                """
                const [a, b, c, d, e, f] = state.all = [...'abcdef'].map(() => engine.addEntity())
                const put = (entity, value, style) => {
                  UiTransform.create(entity, { widthUnit: 3, ...style })
                  UiText.create(entity, { value, fontSize: 2e9, textAlign: 99 })
                  UiText.getMutable(entity).fontSize = value === 'f' ? 2e9 : 10
                }
                put(a, 'a', { rightOf: b })
                put(b, 'b', { rightOf: a })
                put(c, 'c', { rightOf: 0, flexDirection: 77, justifyContent: -3, alignSelf: 50, flexWrap: 9, flexGrow: NaN })
                put(d, 'd', { parent: e })
                put(e, 'e', { parent: d })
                put(f, 'f', { parent: f, width: Infinity, widthUnit: 1, marginLeft: NaN, marginLeftUnit: 2 })
                """);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("c", "a", "b");
        glass.run(
                "UiTransform.getMutable(state.all[3]).parent = 0; UiTransform.getMutable(state.all[5]).parent = state.all[4]");
        assertThat(glass.texts(Sheet.Plane.SCENE))
                .contains("a", "b", "c", "d", "e")
                .doesNotHaveDuplicates();
        glass.run("state.all.forEach((entity) => engine.removeEntity(entity))");
        assertThat(glass.texts(Sheet.Plane.SCENE)).isEmpty();
    }

    @Test
    void whatIsNestedTooDeepIsLeftOutWithAWarning() {
        glass.show(
                """
                Array.from({ length: 80 }).reduce(
                  (inner, _, i) => box({ flexDirection: i % 2 ? 'row' : 'column', flexWrap: 'wrap', flexGrow: 1, padding: 1 }, red, inner),
                  h(Label, { value: 'deep' }))
                """);
        assertThat(glass.boxes(RED)).hasSizeBetween(20, 64);
        assertThat(glass.texts(Sheet.Plane.SCENE)).isEmpty();
        assertThat(glass.scene.engineLog())
                .anyMatch(line -> line.contains("nested past the limit"));
    }

    @Test
    void zIndexOrdersTheDrawingAndLeavesTheLayout() {
        glass.show(
                "box({}, {}, ...[5, 0, -1].map((z) => h(Label, { value: 'z' + z, uiTransform: { zIndex: z * (state.sign ?? 1), width: 50 } })))");
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("z-1", "z0", "z5");
        glass.run("state.sign = -1");
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("z5", "z0", "z-1");
        assertThat(glass.placeOf("z5").x()).isLessThan(glass.placeOf("z0").x());
    }

    @Test
    void aLabelSizesItsElementWrapsAndAligns() {
        glass.show(
                """
                box({ flexDirection: 'column', alignItems: 'flex-start', width: 120 }, {},
                  h(Label, { value: 'short', fontSize: 20, ...red }),
                  h(Label, { value: 'a text that is far too long', fontSize: 20, ...blue }),
                  h(Label, { value: 'one line, however long', fontSize: 20, textWrap: 'nowrap' }),
                  h(Label, { value: 'end', textAlign: 'bottom-right', uiTransform: { width: 100, height: 50 } }))
                """);
        Rect word = glass.placeOf("short");
        assertThat(glass.boxes(RED).getFirst().width()).isBetween(word.width(), word.width() + 1);
        assertThat(glass.boxes(BLUE).getFirst().height())
                .isBetween(2 * word.height(), 2 * word.height() + 1);
        Rect line = glass.placeOf("one line, however long");
        assertThat(line.height()).isEqualTo(word.height());
        assertThat(glass.placeOf("end").right()).isCloseTo(100, within(1f));
        assertThat(glass.placeOf("end").bottom()).isCloseTo(line.bottom() + 50, within(2f));
    }

    @Test
    void onlyWhatChangedIsSetAndLaidOutAgain() {
        glass.show(
                """
                box({ flexDirection: 'column' }, {},
                  h(Label, { value: 'still', color: state.color ?? Color4.White() }),
                  h(Label, { value: 'count ' + (state.count ?? 0) }))
                """);
        List<Sheet> before =
                glass.sheets.stream().filter(it -> it.plane() == Sheet.Plane.SCENE).toList();
        glass.engine.step(2);
        assertThat(glass.sheets.getFirst()).isSameAs(before.getFirst());

        glass.typeset.clear();
        glass.run("state.count = 1; state.color = Color4.Red()");
        assertThat(glass.typeset).containsOnlyOnce("count 1").doesNotContain("still");
        assertThat(glass.sheets.getFirst().tint()).isEqualTo(RED);
    }

    @Test
    void theCanvasIsReportedInPointsAndDrawnInPixels() {
        glass.size = new Size(1600, 900);
        glass.scale = 2;
        glass.engine.step(2);
        glass.run(
                "const c = UiCanvasInformation.get(engine.RootEntity); console.log(c.width, c.height, c.devicePixelRatio, c.interactableArea.left)");
        assertThat(glass.heard()).containsExactly("800 450 2 200");
        glass.show(
                "box({ width: 100, height: '10%', margin: 5 }, { ...red, onMouseDown: say('down') })");
        assertThat(glass.boxes(RED)).containsExactly(new Rect(10, 10, 200, 90));
    }

    @Test
    void itShowsOnlyWhileThePlayerIsInTheSceneAndHasNotHiddenIt() {
        glass.show(
                "box({}, {}, h(Label, { value: 'here' }), box({ display: 'none' }, {}, h(Label, { value: 'hidden' })))");
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("here");
        glass.press(Input.Button.U);
        assertThat(glass.sheets).isEmpty();
        glass.press(Input.Button.U);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("here");
        glass.stand(40, 8);
        glass.engine.step(2);
        assertThat(glass.texts(Sheet.Plane.SCENE)).isEmpty();
    }

    @Test
    void aPortableInterfaceLiesOnTopUnlessTheSceneHidesIt(@TempDir Path folder) throws IOException {
        glass.show("h(Label, { value: 'scene' })");
        TestScene portable =
                glass.puppets.running(
                        glass.engine.load(glass.engine.definition("ui-puppet").asPortable()));
        glass.puppets.run(portable, "ui(() => h(Label, { value: 'portable' }))");
        glass.engine.step(2);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("scene", "portable");

        Path manifest =
                PlainScene.write(folder, 1, "exports.onUpdate = () => {}").resolve("scene.json");
        Files.writeString(
                manifest,
                Files.readString(manifest)
                        .replaceFirst(
                                "\\{",
                                "{\"featureToggles\": {\"portableExperiences\": \"hideUi\"},"));
        TestScene hiding = glass.engine.load(folder);
        glass.stand(24, 8);
        glass.engine.step(2);
        assertThat(glass.texts(Sheet.Plane.SCENE)).isEmpty();
        glass.engine.unload(hiding);
        glass.engine.step(2);
        assertThat(glass.texts(Sheet.Plane.SCENE)).containsExactly("portable");
        glass.engine.unload(portable);
    }
}
