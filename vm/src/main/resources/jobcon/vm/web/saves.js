// The game's saved data in local storage, which it shares with its other tabs and with every game of the site.

/** Where the game is run from. A query or a fragment does not make another game. */
const PAGE_PLACE = "place:" + location.href.replace(/[?#].*/, "").replace(/\/index\.html?$/i, "/");

/** What the game is known by: its save id, or else its title, or else its place. */
const GAME_KEY = document.body.dataset.save || PAGE_PLACE;

class SavedGame {
  name = GAME_KEY;
  /** What the game is to start from. */
  text = this.read(this.name);
  origins = [PAGE_PLACE];
  writes = true;

  constructor() {
    const { titleSave, romSave, namesSaved } = document.body.dataset;
    const byRom = this.read(romSave);
    if (!this.text) {
      // Another game may have had the same title, so only what was saved from this page is taken over.
      const earlier = [titleSave, PAGE_PLACE].filter(Boolean).map(name => this.read(name));
      this.text = earlier.find(text => Jobcon.WebMachine.hasOrigin(text, PAGE_PLACE)) ?? "";
    }
    if (!this.text && byRom) {
      this.text = byRom;
      this.origins.unshift(romSave);
    } else if (byRom && namesSaved === "false" && this.sharesKeyWithAnotherBuild(romSave)) {
      this.name = romSave;
      this.text = byRom;
    }
    const flaw = Jobcon.WebMachine.flawIn(this.text);
    if (flaw) {
      // What cannot be read may be precious to a newer page.
      this.writes = false;
      this.text = "";
      notice.show(`The saved data cannot be read: ${flaw}.\nThe game keeps none until you clear this site's data.`);
    }
  }

  /** A cartridge of release 0.1 with no id keeps the data under its ROM's name, unless its key took that over. */
  sharesKeyWithAnotherBuild(romSave) {
    return /^(title\.|place:)/.test(GAME_KEY) && !Jobcon.WebMachine.hasOrigin(this.text, romSave);
  }

  read(name) {
    return storage.read("save." + name);
  }

  powerOn(cartridge) {
    const machine = new Jobcon.WebMachine(cartridge, this.text);
    this.origins.forEach(origin => machine.addOrigin(origin));
    return machine;
  }

  /** Stores what the game has changed, unless another tab has changed the same. */
  keep(machine) {
    if (this.writes && machine.hasUnstoredData()) {
      const merged = machine.mergeSavedData(this.read(this.name));
      if (merged) {
        storage.write("save." + this.name, merged);
      } else {
        this.writes = false;
        this.askWhichToKeep(machine);
      }
    }
  }

  /** The game plays on meanwhile. */
  askWhichToKeep(machine) {
    const load = make("button", "Restart with the other tab's");
    const replace = make("button", "Keep this tab's");
    const question = make("div", make("p", "Another tab has newer saved data, so this one is not saving."), load, replace);
    load.className = replace.className = "plain";
    question.id = "save-conflict";
    question.setAttribute("role", "alert");
    load.onclick = () => location.reload();
    replace.onclick = () => {
      storage.write("save." + this.name, machine.mergeSavedData(""));
      this.writes = true;
      question.remove();
    };
    // A button that took the focus would take Enter and Space from the game.
    question.onmousedown = event => event.preventDefault();
    document.body.append(question);
  }
}
