package dev.plinth.it.ui;

import dev.plinth.api.asset.Size;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.Typesetter;
import dev.plinth.it.FakeWindow;
import dev.plinth.it.Puppets;
import dev.plinth.it.Swaps;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.Constants;

/** An engine in a window whose words and boxes a test reads, and whose mouse and keys it works. */
final class Glass extends FakeWindow {
    final TestEngine engine;
    final Puppets puppets;
    final TestScene scene;

    /** Every text that has been laid out, in order. */
    final List<String> typeset = new ArrayList<>();

    Size size = new Size(1280, 720);
    float scale = 1;
    String clipboard = "";
    Optional<Rect> caret = Optional.empty();
    List<Sheet> sheets = List.of();

    private final IdentityHashMap<List<Quad>, Map.Entry<String, TextBlock>> blocks =
            new IdentityHashMap<>();
    private Set<Button> held = Set.of();
    private Input.Cursor cursor = new Input.Cursor(1279, 1);
    private Input.Cursor cursorBefore = cursor;
    private Typing typing = Typing.NONE;
    private float wheel;
    private boolean locked;
    private int heard;

    Glass() {
        engine = TestEngine.builder().window(this, size).start();
        Typesetter real = engine.service(Typesetter.class);
        engine.provide(
                Typesetter.class,
                (text, style, box) -> {
                    TextBlock block = real.layout(text, style, box);
                    typeset.add(text);
                    blocks.put(block.quads(), Map.entry(text, block));
                    return block;
                },
                Map.of(Constants.SERVICE_RANKING, 1));
        puppets = new Puppets(engine);
        stand(8, 8);
        LocalPlayer.of(engine.space()).spawn(true);
        scene = puppets.running(engine.load("ui-puppet"));
    }

    /** Puts back what a test may have changed. */
    void reset() {
        size = new Size(1280, 720);
        scale = 1;
        held = Set.of();
        stand(8, 8);
        press(Button.ESCAPE);
        type(Typing.Key.ESCAPE);
        point(1279, 1);
        run("ui(() => null); Object.keys(state).forEach((key) => delete state[key])");
        heard();
    }

    void stand(double x, double z) {
        engine.space().player().position().set(x, 0, z);
    }

    /** Renders an expression, in which {@code box(style, props, ...children)} is a UiEntity. */
    void show(String tree) {
        run(
                "const box = (uiTransform, props, ...all) => h(UiEntity, { uiTransform, ...props }, ...all)\n"
                        + "const say = (word) => (value) => console.log(value === undefined ? word : word + ' ' + value)\n"
                        + "const red = { uiBackground: { color: Color4.Red() } }\n"
                        + "const blue = { uiBackground: { color: Color4.Blue() } }\n"
                        + "ui(() => "
                        + tree
                        + ")");
    }

    void run(String script) {
        puppets.run(scene, script);
        engine.step(2);
    }

    /** What the scene has printed since the last call. */
    List<String> heard() {
        engine.step(3);
        List<String> log = scene.log();
        List<String> fresh = log.subList(heard, log.size());
        heard = log.size();
        return fresh;
    }

    void point(float x, float y) {
        cursor = new Input.Cursor(x, y);
        engine.step(1);
    }

    void hold(Button... buttons) {
        held = Set.of(buttons);
        engine.step(1);
    }

    void press(Button button) {
        hold(button);
        hold();
    }

    void click(float x, float y) {
        point(x, y);
        press(Button.MOUSE_LEFT);
        engine.step(1);
    }

    void click(String text) {
        Rect place = placeOf(text);
        click(place.x() + place.width() / 2, place.y() + place.height() / 2);
    }

    void wheel(float notches) {
        wheel = notches;
        engine.step(2);
    }

    void type(String text) {
        type(Typing.of(text));
    }

    void type(Typing.Key key) {
        type(Typing.of(new Typing.Command(key)));
    }

    void type(Typing strokes) {
        typing = strokes;
        engine.step(2);
    }

    /** The words in sight on one plane, the lowest first. */
    List<String> texts(Sheet.Plane plane) {
        return sheets.stream()
                .filter(sheet -> sheet.plane() == plane && showsText(sheet))
                .map(sheet -> blocks.get(sheet.quads()).getKey())
                .toList();
    }

    Rect placeOf(String text) {
        return sheets.reversed().stream()
                .filter(
                        sheet ->
                                showsText(sheet) && blocks.get(sheet.quads()).getKey().equals(text))
                .map(this::areaOfText)
                .findFirst()
                .orElseThrow(() -> new AssertionError("\"" + text + "\" is not in sight"));
    }

    /** The backgrounds of a colour, as far as they are in sight, the lowest first. */
    List<Rect> boxes(Color color) {
        return sheets.stream()
                .filter(sheet -> sheet.tint().equals(color))
                .map(
                        sheet ->
                                sheet.quads()
                                        .getFirst()
                                        .area()
                                        .placed(sheet.x(), sheet.y(), 1)
                                        .within(sheet.clip().orElseThrow()))
                .filter(area -> area.width() * area.height() > 0)
                .toList();
    }

    void swap(String bundle) {
        Swaps.renew(engine, bundle);
        engine.step(2);
    }

    private boolean showsText(Sheet sheet) {
        return blocks.containsKey(sheet.quads())
                && !sheet.quads().isEmpty()
                && sheet.clip()
                        .map(areaOfText(sheet)::within)
                        .map(it -> it.height() > 0)
                        .orElse(true);
    }

    private Rect areaOfText(Sheet sheet) {
        TextBlock block = blocks.get(sheet.quads()).getValue();
        float left =
                (float)
                        block.lines().stream()
                                .mapToDouble(TextBlock.Line::left)
                                .min()
                                .orElseThrow();
        return new Rect(sheet.x() + left, sheet.y(), block.width(), block.height());
    }

    @Override
    public Input poll() {
        var input =
                new Input(
                        held,
                        cursor.x() - cursorBefore.x(),
                        cursor.y() - cursorBefore.y(),
                        locked ? Optional.empty() : Optional.of(cursor),
                        Input.Stick.AT_REST,
                        Input.Stick.AT_REST,
                        wheel,
                        typing);
        cursorBefore = cursor;
        wheel = 0;
        typing = new Typing(List.of(), typing.composing());
        return input;
    }

    @Override
    public int draw(View view) {
        sheets = view.sheets();
        return 0;
    }

    @Override
    public void lockPointer(boolean lock) {
        locked = lock;
    }

    boolean locked() {
        return locked;
    }

    @Override
    public void editText(Optional<Rect> at) {
        caret = at;
    }

    @Override
    public void copy(String text) {
        clipboard = text;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public Size size() {
        return size;
    }
}
