package dev.plinth.kernel.ecs;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.plinth.api.quad.Assembly;
import dev.plinth.api.quad.Decoration;
import dev.plinth.api.render.View;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;

/** Keeps decorations, and hands those of visible entities to whoever draws. */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
final class DecorationSystem extends BaseEntitySystem {
    private ComponentMapper<Decorated> decorated;
    private ComponentMapper<Node> nodes;

    DecorationSystem() {
        super(Aspect.all(Decorated.class));
    }

    @Override
    protected void processSystem() {}

    boolean has(Node node) {
        return decorated.has(node.artemisId);
    }

    void set(Node node, WorldAccess owner, Decoration decoration) {
        Decorated all = decorated.create(node.artemisId);
        all.byOwner.put(owner, Objects.requireNonNull(decoration));
        all.heard.clear();
    }

    /** Returns whether the owner had one there. */
    boolean clear(Node node, WorldAccess owner) {
        Decorated all = has(node) ? decorated.get(node.artemisId) : null;
        if (all == null || all.byOwner.remove(owner) == null) {
            return false;
        }
        all.heard.clear();
        if (all.byOwner.isEmpty()) {
            decorated.remove(node.artemisId);
        }
        return true;
    }

    /** Refreshes the assemblies, and marks the entities whose pieces are others than before. */
    @SuppressWarnings("ReferenceEquality") // An assembly keeps its list until it changes.
    void findChanges(BitSet changed) {
        forEach(
                (node, decoration) -> {
                    if (node.visible && decoration instanceof Assembly assembly) {
                        assembly.refresh();
                        List<Assembly.Piece> pieces = assembly.pieces();
                        if (decorated.get(node.artemisId).heard.put(assembly, pieces) != pieces) {
                            changed.set(node.artemisId);
                        }
                    }
                });
    }

    void drawPieces(int id, Vector3dc origin, View.Visitor visitor) {
        if (decorated.has(id)) {
            decorated
                    .get(id)
                    .byOwner
                    .values()
                    .forEach(each -> draw(nodes.get(id), each, origin, visitor));
        }
    }

    void forEachDrawable(Vector3dc origin, View.Visitor visitor) {
        forEach(
                (node, decoration) -> {
                    if (node.visible && decoration instanceof Assembly) {
                        decoration.refresh();
                    }
                    draw(node, decoration, origin, visitor);
                });
    }

    void forEach(BiConsumer<Node, Decoration> visitor) {
        IntBag ids = getEntityIds();
        for (int i = 0; i < ids.size(); i++) {
            Node node = nodes.get(ids.get(i));
            for (Decoration decoration : decorated.get(node.artemisId).byOwner.values()) {
                visitor.accept(node, decoration);
            }
        }
    }

    private static void draw(
            Node node, Decoration decoration, Vector3dc origin, View.Visitor visitor) {
        if (node.visible && decoration instanceof Assembly assembly) {
            for (Assembly.Piece piece : assembly.pieces()) {
                visitor.visit(origin, node.matrix, piece.mesh(), piece.material());
            }
        }
    }
}
