"use strict";

// "Send my progress". docs/formats.md has the report, and the share code that carries it.

const longestChatMessage = 2000;
const longestPlayerName = 40;
const mostSpots = 64;
const base32Digits = "abcdefghijklmnopqrstuvwxyz234567";

/** The levels that have been tried. A try that is still unfinished counts as given up. */
function triedLevels() {
  return pack.levels.flatMap((level, index) => {
    const effort = progress.data.efforts[level.key];
    return effort && effort.tries > 0 ? {level, index, ...effort, gaveUp: heated(effort.gaveUp, effort.left)} : [];
  });
}

/** @param {string} name */
function reportSignedBy(name) {
  /** @param {Record<string, number>} heat */
  const spotsOf = heat => Object.entries(heat).sort((a, b) => b[1] - a[1]).slice(0, mostSpots)
    .map(([spot, times]) => [...spot.split(",").map(Number), times]);
  const efforts = new Map(triedLevels().map(({index, tries, seconds, undos, hints, caught, gaveUp, best}) => [index,
    [tries, Math.round(seconds), undos, hints, spotsOf(caught), spotsOf(gaveUp), best && [best.seed, best.run]]]));
  return {
    format: "puertas-report", version: 1, player: progress.data.player, name, sent: Math.floor(Date.now() / 1000),
    pack: pack.identity,
    levels: pack.levels.map(({key, nameDigest}, at) => efforts.has(at) ? [key, nameDigest, efforts.get(at)] : key),
  };
}

/**
 * @param {Uint8Array} bytes
 * @param {TransformStream<Uint8Array, Uint8Array>} filter
 */
async function passThrough(bytes, filter) {
  const stream = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  return new Uint8Array(await new Response(stream.pipeThrough(filter)).arrayBuffer());
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; ++bit)
      sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

/** @param {object} content */
async function shareCodeOf(content) {
  /** @param {number} number */
  const bigEndian = number => [24, 16, 8, 0].map(shift => number >>> shift & 255);
  const json = new TextEncoder().encode(JSON.stringify(content));
  const packed = await passThrough(json, new CompressionStream("deflate"));
  const header = [0, ...bigEndian(packed.length), ...bigEndian(json.length)];
  const bits = [...header, ...bigEndian(crc32([...header, ...packed])), ...packed]
    .map(byte => byte.toString(2).padStart(8, "0")).join("");
  return "PUERTAS1Z" + bits.replace(/.{1,5}/g, five => base32Digits[parseInt(five.padEnd(5, "0"), 2)]);
}

function reportTable() {
  /** @param {Record<string, number>} heat */
  const totalOf = heat => Object.values(heat).reduce((total, times) => total + times, 0);
  const headings = [tr("Nivel"), ...language.names.effort, tr("Mejor partida")];
  const rows = triedLevels().map(({level, index, tries, seconds, undos, hints, caught, gaveUp, best}) => element(
    "tr", {}, element("th", {scope: "row"}, levelName(index)),
    ...[tries, durationText(Math.round(seconds)), undos, hints, totalOf(caught), totalOf(gaveUp),
      best ? winText(level.game, best.length) : "–"]
      .map((figure, column) => element("td", {"data-heading": headings[column + 1]}, String(figure)))));
  return element("table", {},
    element("thead", {}, element("tr", {}, ...headings.map(heading => element("th", {scope: "col"}, heading)))),
    element("tbody", {}, ...rows));
}

function showReport() {
  progress.catchUp();
  const name = element("input", {id: "name", maxlength: String(longestPlayerName), autocomplete: "off"});
  const code = element("textarea", {id: "code", readonly: "", rows: "2", dir: "ltr"});
  const outcome = element("p", {role: "status"});
  const encode = async () => {
    const signature = name.value;
    const text = await shareCodeOf(reportSignedBy(signature.trim()));
    if (signature !== name.value)
      return;
    code.value = text;
    fill(outcome, text.length > longestChatMessage && tr("El código es largo para un chat: mejor mandá el archivo."));
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code.value);
      fill(outcome, tr("Código copiado. Pegalo en un mensaje para quien hizo el juego."));
    } catch (denied) {
      code.select();
      fill(outcome, tr("Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos."));
    }
  };
  const save = () => {
    const file = `data:text/plain,${code.value}%0A`;
    element("a", {href: file, download: `puertas-${progress.data.player}.txt`}).click();
    fill(outcome, tr("Mandá el archivo que se descargó. Si no se descargó nada, copiá el código."));
  };
  name.value = progress.data.playerName;
  name.addEventListener("input", () => {
    progress.change(data => data.playerName = name.value);
    encode();
  });

  const hasPlayed = triedLevels().length > 0;
  const back = button("back", () => showMenu(), tr("Volver"));
  show({
    view: element("section", {class: "sheet report"},
      element("h1", {}, tr("Enviar mi progreso")),
      hasPlayed && element("p", {}, tr("Copiá el código y pegalo en un mensaje para quien hizo el juego.")),
      element("small", {}, hasPlayed ? tr("Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.") : tr("Todavía no jugaste ningún nivel.")),
      ...hasPlayed ? [element("label", {for: "name"}, tr("Tu nombre, si querés")), name,
        element("label", {for: "code"}, tr("El código")), code] : [],
      element("div", {class: "buttons"},
        ...hasPlayed
          ? [primary(button("copy", copy, tr("Copiar el código"))), button("save", save, tr("Guardar un archivo…")), back]
          : [primary(back)]),
      outcome,
      hasPlayed && reportTable()),
    onKey: onEscape(() => showMenu()),
  });
  encode();
}
