package dev.plinth.component.gltfnodemodifiers;

import dev.plinth.api.model.Model;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds a model's parts by a path of node names. A node's path means all of its parts, and a
 * further name means one of them. The name of the topmost node may be left out.
 */
final class PartPaths {
    private static final int LISTED = 20;

    private final Model model;

    PartPaths(Model model) {
        this.model = model;
    }

    /** The empty path means every part. */
    List<Integer> find(String path) {
        return IntStream.range(0, model.parts().size())
                .filter(index -> path.isEmpty() || names(path, model.parts().get(index)))
                .boxed()
                .toList();
    }

    private boolean names(String path, Model.Part part) {
        String ownName = "/" + part.name();
        return leadsTo(path, part.node())
                || (path.endsWith(ownName)
                        && leadsTo(
                                path.substring(0, path.length() - ownName.length()), part.node()));
    }

    /** Reads from the end, since a name may hold a slash. */
    private boolean leadsTo(String path, int target) {
        int end = path.length();
        for (Model.Node node = model.nodes().get(target);
                ;
                node = model.nodes().get(node.parent())) {
            end -= node.name().length();
            if (!path.startsWith(node.name(), end)) {
                return false;
            } else if (end == 0) {
                return node.parent() == Model.NONE
                        || model.nodes().get(node.parent()).parent() == Model.NONE;
            } else if (node.parent() == Model.NONE || path.charAt(--end) != '/') {
                return false;
            }
        }
    }

    /** The first few paths, for a message. */
    String describe() {
        String paths =
                model.parts().stream()
                        .limit(LISTED)
                        .map(this::pathOf)
                        .collect(Collectors.joining(", "));
        return model.parts().size() > LISTED ? paths + " and more" : paths;
    }

    private String pathOf(Model.Part part) {
        var names = new ArrayDeque<String>();
        if (!part.name().equals(model.nodes().get(part.node()).name())) {
            names.add(part.name());
        }
        for (int node = part.node(); node != Model.NONE; node = model.nodes().get(node).parent()) {
            names.addFirst(model.nodes().get(node).name());
        }
        return String.join("/", names);
    }
}
