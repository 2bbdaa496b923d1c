package dev.plinth.hud;

import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.space.Input;
import org.jspecify.annotations.Nullable;

/** A dialog that has a key and a button. */
enum Tool {
    MAP("Map", Input.Button.M, "M", ExplorerUi.EU_MAP),
    EMOTES("Emotes", Input.Button.B, "B", null),
    SETTINGS("Settings", Input.Button.P, "P", ExplorerUi.EU_SETTINGS),
    CONSOLE("Console", Input.Button.GRAVE, "`", null);

    final String title;
    final Input.Button key;
    final String keyName;

    /** What scenes know it as. */
    final @Nullable ExplorerUi panel;

    Tool(String title, Input.Button key, String keyName, @Nullable ExplorerUi panel) {
        this.title = title;
        this.key = key;
        this.keyName = keyName;
        this.panel = panel;
    }
}
