import { find, iconButton } from "../shared/dom.js";
import { themeButton } from "../shared/theme.js";
import * as api from "./api.js";
import { Lab } from "./lab.js";
import { attempt } from "./notice.js";

function switchFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
}

const fullScreen = iconButton("Full screen", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", switchFullScreen);
fullScreen.id = "full-screen";
fullScreen.hidden = !document.fullscreenEnabled;
find("actions", HTMLElement).append(fullScreen, themeButton());

attempt(async () => {
  const lab = new Lab(await api.catalogue());
  await lab.followLink();
});
