package dev.plinth.component.ui;

import com.google.protobuf.ByteString;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Carries what the user has done, which the store does not hold, to the bundle's next version. */
final class HandOver {
    private static final int FORMAT = 1;

    private final Tree tree;
    private final Interaction interaction;
    private ByteString inherited;

    HandOver(Tree tree, Interaction interaction, ByteString inherited) {
        this.tree = tree;
        this.interaction = interaction;
        this.inherited = inherited;
    }

    ByteString save() {
        if (!inherited.isEmpty()) {
            return inherited;
        }
        ByteString.Output bytes = ByteString.newOutput();
        try (var out = new DataOutputStream(bytes)) {
            out.writeInt(FORMAT);
            out.writeInt(interaction.focus.edited());
            out.writeBoolean(interaction.owesRelease);
            for (Element element : tree.elements()) {
                boolean hovered = interaction.hovered.contains(element.entity);
                if (hovered || element.isControl() || element.scroll != null) {
                    out.writeInt(element.entity);
                    out.writeBoolean(hovered);
                    out.writeUTF(element.field == null ? "" : element.field.editor.text());
                    out.writeInt(element.dropdown == null ? 0 : element.dropdown.selected);
                    out.writeFloat(element.scroll == null ? 0 : element.scroll.across.offset);
                    out.writeFloat(element.scroll == null ? 0 : element.scroll.down.offset);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteString();
    }

    /** Does its work once, after the replay has made the elements, and says when it has. */
    boolean restore() {
        if (inherited.isEmpty()) {
            return false;
        }
        try (var in = new DataInputStream(inherited.newInput())) {
            inherited = ByteString.EMPTY;
            if (in.readInt() == FORMAT) {
                tree.find(in.readInt()).ifPresent(interaction.focus::edit);
                interaction.owesRelease = in.readBoolean();
                var hovered = new ArrayList<Integer>();
                while (in.available() > 0) {
                    restoreElement(in, hovered);
                }
                interaction.hovered = hovered;
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void restoreElement(DataInputStream in, List<Integer> hovered) throws IOException {
        int entity = in.readInt();
        Element element = tree.find(entity).orElseGet(() -> new Element(entity));
        if (in.readBoolean()) {
            hovered.add(entity);
        }
        String text = in.readUTF();
        int selected = in.readInt();
        float across = in.readFloat();
        float down = in.readFloat();
        if (element.field != null) {
            element.field.editor.setText(text);
        }
        if (element.dropdown != null) {
            element.dropdown.selected = selected;
        }
        if (element.scroll != null) {
            element.scroll.across.offset = across;
            element.scroll.down.offset = down;
        }
    }
}
