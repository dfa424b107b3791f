// What every part of the page uses: elements, notices, storage and the table of controls.

const NOTICE_MILLIS = 6000;

/** The coin switch and each pad's buttons: an id, a pad from 0, a bit of its word, and the default keys. */
const CONTROLS = JSON.parse(document.body.dataset.controls);

const controlOf = id => CONTROLS.find(control => control.id === id);
const element = id => document.getElementById(id);

function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const notice = {
  timer: 0,

  show(text) {
    element("notice").textContent = text;
    element("notice").hidden = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.withdraw(text), NOTICE_MILLIS);
  },

  withdraw(text) {
    element("notice").hidden ||= element("notice").textContent === text;
  },
};

/** Local storage, which a browser may refuse: in a private window, or in a frame of another site. */
const storage = {
  refused: false,

  read(key) {
    try {
      return localStorage.getItem("jobcon." + key) ?? "";
    } catch {
      return "";
    }
  },

  write(key, text) {
    try {
      localStorage.setItem("jobcon." + key, text);
    } catch {
      if (!this.refused) {
        notice.show("This browser keeps no saved data or settings for the page.");
      }
      this.refused = true;
    }
  },
};
