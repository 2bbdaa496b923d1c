package dev.plinth.realm;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import dev.plinth.api.asset.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;

/**
 * A file as IPFS's importer lays it out by default: raw leaves of 256 KiB under a balanced tree of
 * DAG-PB nodes with UnixFS data.
 */
final class ChunkTree {
    private static final int CHUNK_BYTES = 256 * 1024;
    private static final int MAX_LINKS = 174;
    private static final int UNIXFS_FILE = 2;
    private static final ByteString RAW_PREFIX = ByteString.fromHex("01551220");
    private static final ByteString DAG_PB_PREFIX = ByteString.fromHex("01701220");

    /**
     * @param fileBytes how much of the file lies under the node
     * @param treeBytes the size of the node and of all under it
     */
    private record Node(ByteString prefix, ByteString digest, long fileBytes, long treeBytes) {}

    private ChunkTree() {}

    static ByteString rootDigest(ByteString content) {
        List<Node> level = new ArrayList<>();
        for (long start = 0; start < content.size(); start += CHUNK_BYTES) {
            ByteString chunk =
                    content.substring(
                            (int) start, (int) Math.min(content.size(), start + CHUNK_BYTES));
            level.add(new Node(RAW_PREFIX, Sha256.of(chunk).bytes(), chunk.size(), chunk.size()));
        }
        if (level.isEmpty()) {
            return parentOf(level).digest();
        }
        do {
            level =
                    level.stream()
                            .gather(Gatherers.windowFixed(MAX_LINKS))
                            .map(ChunkTree::parentOf)
                            .toList();
        } while (level.size() > 1);
        return level.getFirst().digest();
    }

    private static Node parentOf(List<Node> children) {
        long fileBytes = children.stream().mapToLong(Node::fileBytes).sum();
        ByteString unixFs =
                message(
                        out -> {
                            out.writeEnum(1, UNIXFS_FILE);
                            out.writeUInt64(3, fileBytes);
                            for (Node child : children) {
                                out.writeUInt64(4, child.fileBytes());
                            }
                        });
        // DAG-PB puts the links (field 2) before the data (field 1).
        ByteString block =
                message(
                        out -> {
                            for (Node child : children) {
                                out.writeBytes(2, linkTo(child));
                            }
                            out.writeBytes(1, unixFs);
                        });
        long below = children.stream().mapToLong(Node::treeBytes).sum();
        return new Node(DAG_PB_PREFIX, Sha256.of(block).bytes(), fileBytes, block.size() + below);
    }

    private static ByteString linkTo(Node child) {
        return message(
                out -> {
                    out.writeBytes(1, child.prefix().concat(child.digest()));
                    out.writeString(2, "");
                    out.writeUInt64(3, child.treeBytes());
                });
    }

    private static ByteString message(Fields fields) {
        ByteString.Output bytes = ByteString.newOutput();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        try {
            fields.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteString();
    }

    @FunctionalInterface
    private interface Fields {
        void writeTo(CodedOutputStream out) throws IOException;
    }
}
