package dev.plinth.server;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.scene.Parcel;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Says what the server believes about one scene: who is there, and where. Frame thread only. */
final class StateLines {
    private static final int BACKLOG = 10;

    private final Tenant tenant;
    private final Output.Lane lane;
    private final Set<Avatar> avatars;
    private final Cadence lively = new Cadence(Duration.ofMillis(100));
    private final Cadence keepalive = new Cadence(Duration.ofSeconds(5));
    private boolean owed = true;
    private boolean toldBroken;

    private record Player(String address, String name, Vector3fc position, Quaternionfc rotation) {}

    StateLines(Tenant tenant, Output output) {
        this.tenant = tenant;
        lane = output.lane("@scene-state", BACKLOG);
        avatars = Crowd.of(tenant.scene().space()).avatars();
    }

    void afterFrame() {
        boolean broken = tenant.broken();
        owed |= keepalive.takeDue() || broken != toldBroken || !avatars.isEmpty();
        if (!lively.takeDue() || !owed) {
            return;
        }
        List<Player> players = avatars.stream().map(StateLines::snapshot).toList();
        long tick = tenant.scene().ticks();
        Parcel base = tenant.scene().definition().manifest().base();
        toldBroken = broken;
        // The line after the last player has left says so.
        owed = !lane.offer(() -> describe(tick, broken, base, players)) || !players.isEmpty();
    }

    private static Player snapshot(Avatar avatar) {
        return new Player(
                avatar.profile().address(),
                avatar.profile().user().getDisplayName(),
                new Vector3f().set(avatar.pose().position()),
                new Quaternionf(avatar.pose().rotation()));
    }

    private ObjectNode describe(long tick, boolean broken, Parcel base, List<Player> players) {
        ObjectNode line =
                Output.object()
                        .put("scene", tenant.label())
                        .put("tick", tick)
                        .put("broken", broken);
        line.putArray("base").add(base.x()).add(base.y());
        ArrayNode rows = line.putArray("players");
        for (Player player : players) {
            ObjectNode row =
                    rows.addObject().put("address", player.address()).put("name", player.name());
            Vector3fc at = player.position();
            Quaternionfc turn = player.rotation();
            row.putArray("position").add(at.x()).add(at.y()).add(at.z());
            row.putArray("rotation").add(turn.x()).add(turn.y()).add(turn.z()).add(turn.w());
        }
        return line;
    }
}
