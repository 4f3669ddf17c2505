#!/usr/bin/env node
"use strict";
var __create2 = Object.create;
var __defProp2 = Object.defineProperty;
var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
var __getOwnPropNames2 = Object.getOwnPropertyNames;
var __getProtoOf2 = Object.getPrototypeOf;
var __hasOwnProp2 = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err3) => function __init() {
  if (err3) throw err3[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames2(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err3 = [e], e;
  }
};
var __commonJS2 = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames2(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export2 = (target, all) => {
  for (var name2 in all)
    __defProp2(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps2 = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames2(from))
      if (!__hasOwnProp2.call(to, key) && key !== except)
        __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM2 = (mod, isNodeMode, target) => (target = mod != null ? __create2(__getProtoOf2(mod)) : {}, __copyProps2(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp2(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/common/prose.ts
function unicodeEscape(character) {
  const point = character.codePointAt(0) ?? 0;
  return NAMED_ESCAPES[character] ?? (point > 65535 ? `\\U${point.toString(16).padStart(8, "0")}` : `\\u${point.toString(16).padStart(4, "0")}`);
}
function oneLine(text2) {
  return text2.replace(INVISIBLE, unicodeEscape);
}
function fenceFor(text2, shortest) {
  const longest = text2.includes("`") ? (text2.match(/`+/g) ?? []).reduce((most, run4) => Math.max(most, run4.length), 0) : 0;
  return "`".repeat(Math.max(shortest, longest + 1));
}
function shorten(text2, length) {
  return text2.length > length ? `${text2.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text2;
}
function code(text2) {
  const line = oneLine(shorten(text2, 400)) || " ";
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function count(amount, noun, plural = `${noun}s`) {
  return `${amount} ${amount === 1 ? noun : plural}`;
}
function list(items2, most = 4, conjunction = "and") {
  const shown = items2.length > most ? [...items2.slice(0, most - 1), `${items2.length - most + 1} more`] : items2;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}` : shown[0] ?? "";
}
function codeList(items2, most = 4, conjunction = "and") {
  return list(
    items2.map((item2, index2) => index2 < most ? code(item2) : item2),
    most,
    conjunction
  );
}
function sentences(...parts2) {
  return parts2.filter(Boolean).join(" ");
}
function inert(text2) {
  return text2.replaceAll("##[", "#\\u0023[").replace(/^([^\S\n]*)::/gm, "$1\\u003a:");
}
var INVISIBLE, NAMED_ESCAPES;
var init_prose = __esm({
  "src/common/prose.ts"() {
    "use strict";
    INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
    NAMED_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
  }
});

// src/common/errors.ts
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
  return error?.code;
}
function explain(error) {
  if (error instanceof ReviewError) return error.message;
  if (errorCode(error) === "ENOSPC") return "The disk is full. Free some space, or lower `parallelism`.";
  if (errorCode(error)) return `The system refused something that the review needs: ${code(messageOf(error))}.`;
  return `The review stopped on ${code(messageOf(error))}. If its input is as the tools wrote it, please report this.`;
}
var ReviewError;
var init_errors = __esm({
  "src/common/errors.ts"() {
    "use strict";
    init_prose();
    ReviewError = class extends Error {
      constructor(message, diagnostics = []) {
        super(message);
        this.diagnostics = diagnostics;
      }
      diagnostics;
    };
  }
});

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS2({
  "node_modules/picocolors/picocolors.js"(exports2, module2) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string3 = "" + input, index2 = string3.indexOf(close, open.length);
      return ~index2 ? open + replaceClose(string3, close, replace, index2) + close : open + string3 + close;
    };
    var replaceClose = (string3, close, replace, index2) => {
      let result = "", cursor = 0;
      do {
        result += string3.substring(cursor, index2) + replace;
        cursor = index2 + close.length;
        index2 = string3.indexOf(close, cursor);
      } while (~index2);
      return result + string3.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module2.exports = createColors();
    module2.exports.createColors = createColors;
  }
});

// src/common/paths.ts
function join(...parts2) {
  return import_node_path.default.posix.join(...parts2).replace(/(.)\/$/, "$1");
}
function fromRoot(root, absolute2) {
  return import_node_path.default.relative(root, absolute2).split(import_node_path.default.sep).join("/") || ".";
}
function leavesRoot(file) {
  return file === ".." || file.startsWith("../") || import_node_path.default.isAbsolute(file);
}
function isInside(file, directory) {
  return directory === "." || file === directory || file.startsWith(`${directory}/`);
}
function ancestors(file) {
  const parent = dirname(file);
  return parent === file ? [] : [parent, ...ancestors(parent)];
}
var import_node_path, basename, dirname;
var init_paths = __esm({
  "src/common/paths.ts"() {
    "use strict";
    import_node_path = __toESM2(require("node:path"));
    ({ basename, dirname } = import_node_path.default.posix);
  }
});

// src/rules/catalog.ts
var RULES, RULE_NAMES, SEVERITIES;
var init_catalog = __esm({
  "src/rules/catalog.ts"() {
    "use strict";
    RULES = {
      "shared-state": { severity: "error", title: "shared state" },
      "empty-state": { severity: "error", title: "empty state" },
      "unknown-action": { severity: "error", title: "unknown action" },
      "missing-moved": { severity: "error", title: "missing `moved` block" },
      "index-shift": { severity: "error", title: "list index shift" },
      "cross-stack-move": { severity: "error", title: "move between stacks" },
      "foreign-destroy": { severity: "error", title: "destroy of an undeclared object" },
      "stale-branch": { severity: "error", title: "branch is behind" },
      "unexpected-destroy": { severity: "error", title: "destroy" },
      "unexpected-replace": { severity: "error", title: "replacement" },
      "stack-removed": { severity: "error", title: "stack removed" },
      "drift-recreate": { severity: "warning", title: "deleted outside Terraform" },
      "pending-destroy": { severity: "warning", title: "destroy merged earlier" },
      "apply-will-fail": { severity: "warning", title: "apply will fail" },
      "deferred-read": { severity: "warning", title: "data source waits for apply" },
      "protection-removed": { severity: "warning", title: "protection removed" },
      "drift-revert": { severity: "warning", title: "outside change undone" },
      "partial-plan": { severity: "warning", title: "partial plan" },
      "gate-changed": { severity: "warning", title: "review settings changed" },
      "declared-destroy": { severity: "notice", title: "declared destroy" },
      forgotten: { severity: "notice", title: "leaves the state" }
    };
    RULE_NAMES = Object.keys(RULES);
    SEVERITIES = ["error", "warning", "notice"];
  }
});

// src/common/collections.ts
function cached(map, key, make) {
  const known = map.get(key);
  if (known !== void 0 || map.has(key)) return known;
  const made = make();
  map.set(key, made);
  return made;
}
function addTo(map, key, value) {
  const list2 = map.get(key);
  if (list2) list2.push(value);
  else map.set(key, [value]);
}
function increment(map, key, by = 1) {
  map.set(key, (map.get(key) ?? 0) + by);
}
function groupBy(items2, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item2 of items2) {
    const key = keyOf2(item2);
    if (key !== void 0) addTo(groups, key, item2);
  }
  return groups;
}
function isSome(items2) {
  return items2.length > 0;
}
function unique(items2) {
  return [...new Set(items2)];
}
function sole(items2) {
  return items2?.length === 1 ? items2[0] : void 0;
}
function isDefined(value) {
  return value !== void 0;
}
function once(make) {
  let made;
  return () => (made ??= { value: make() }).value;
}
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
var init_collections = __esm({
  "src/common/collections.ts"() {
    "use strict";
  }
});

// src/common/text.ts
function decode(bytes) {
  return new TextDecoder().decode(bytes);
}
function sha256(text2) {
  return (0, import_node_crypto.createHash)("sha256").update(text2).digest("hex");
}
var import_node_crypto;
var init_text = __esm({
  "src/common/text.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
  }
});

// src/plan/address.ts
function quote(text2) {
  if (/^[\w .:/@-]*$/.test(text2)) return `"${text2}"`;
  const escaped = text2.replace(/["\\]/g, "\\$&").replace(/[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, unicodeEscape);
  return `"${escaped.replace(/([$%])\{/g, "$1$1{")}"`;
}
function unescape(literal2) {
  return literal2.replace(/\\(?:u([\da-fA-F]{4})|U([\da-fA-F]{8})|(.))|([$%])\4\{/gs, (_, short, long, letter, marker) => {
    if (marker) return `${marker}{`;
    return letter ? UNESCAPED[letter] ?? letter : String.fromCodePoint(Math.min(parseInt(short ?? long, 16), 1114111));
  });
}
function formatKey(key) {
  return key === void 0 ? "" : `[${typeof key === "number" ? key : quote(key)}]`;
}
function formatSteps(steps) {
  return steps.map((step) => step.block + formatKey(step.key)).join(".");
}
function parseAddress(address) {
  const steps = [];
  for (let at = 0; at < address.length; at = STEP.lastIndex) {
    STEP.lastIndex = at;
    const [, block, index2, text2] = STEP.exec(address) ?? [];
    if (block === void 0)
      throw new ReviewError(`${code(address)} is not a resource address. Pass the unchanged output of \`show -json\`.`);
    steps.push({ block, key: index2 !== void 0 ? Number(index2) : text2 !== void 0 ? unescape(text2) : void 0 });
  }
  return steps;
}
function isModule(step) {
  return step?.block.startsWith("module.") ?? false;
}
function nameOf(step) {
  return step.block.slice(step.block.lastIndexOf(".") + 1);
}
function withoutKeys(steps) {
  return steps.map((step) => step.block).join(".");
}
function movesAllInstances({ from, to }) {
  return from.at(-1)?.key === void 0 && to.at(-1)?.key === void 0;
}
function withLastKey(steps, key) {
  return steps.map((step, at) => at === steps.length - 1 ? { block: step.block, key } : step);
}
function isWithin(address, container) {
  return address.startsWith(container) && (address.length === container.length || ".[".includes(address.charAt(container.length)));
}
var ROOT_MODULE, UNESCAPED, STEP, ModuleInstances;
var init_address = __esm({
  "src/plan/address.ts"() {
    "use strict";
    init_collections();
    init_errors();
    init_prose();
    ROOT_MODULE = { prefix: "", path: "", steps: [] };
    UNESCAPED = { n: "\n", r: "\r", t: "	" };
    STEP = /((?:data\.|ephemeral\.)?[^\s.[\]"]+\.[^\s.[\]"]+)(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?(?:\.|$)/suy;
    ModuleInstances = class {
      byPrefix = /* @__PURE__ */ new Map([["", ROOT_MODULE]]);
      byAddress = /* @__PURE__ */ new Map();
      child(parent, step) {
        const prefix = `${parent.prefix}${step.block}${formatKey(step.key)}.`;
        return cached(this.byPrefix, prefix, () => ({ prefix, path: `${parent.path}${step.block}.`, steps: [...parent.steps, step], parent }));
      }
      of(steps) {
        return steps.reduce((parent, step) => this.child(parent, step), ROOT_MODULE);
      }
      at(address) {
        return this.byAddress.get(address) ?? cached(this.byAddress, address, () => this.of(parseAddress(address)));
      }
    };
  }
});

// node_modules/web-tree-sitter/web-tree-sitter.cjs
var require_web_tree_sitter2 = __commonJS2({
  "node_modules/web-tree-sitter/web-tree-sitter.cjs"(exports, module) {
    "use strict";
    var __create = Object.create;
    var __defProp = Object.defineProperty;
    var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames = Object.getOwnPropertyNames;
    var __getProtoOf = Object.getPrototypeOf;
    var __hasOwnProp = Object.prototype.hasOwnProperty;
    var __name = (target, value) => __defProp(target, "name", { value, configurable: true });
    var __commonJS = (cb, mod) => function __require() {
      try {
        return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
      } catch (e) {
        throw mod = 0, e;
      }
    };
    var __export = (target, all) => {
      for (var name2 in all)
        __defProp(target, name2, { get: all[name2], enumerable: true });
    };
    var __copyProps = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames(from))
          if (!__hasOwnProp.call(to, key) && key !== except)
            __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
      // If the importer is in node compatibility mode or this is not an ESM
      // file that has been converted to a CommonJS file using a Babel-
      // compatible transform (i.e. "__esModule" has not been set), then set
      // "default" to the CommonJS "module.exports" for node compatibility.
      isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
      mod
    ));
    var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
    var require_web_tree_sitter = __commonJS({
      "lib/web-tree-sitter.cjs"(exports, module) {
        "use strict";
        var Module = (() => {
          var _scriptName = typeof document != "undefined" ? document.currentScript?.src : void 0;
          return async function(moduleArg = {}) {
            var moduleRtn;
            var Module = moduleArg;
            var ENVIRONMENT_IS_WEB = typeof window == "object";
            var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
            var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
            Module.currentQueryProgressCallback = null;
            Module.currentProgressCallback = null;
            Module.currentLogCallback = null;
            Module.currentParseCallback = null;
            var arguments_ = [];
            var thisProgram = "./this.program";
            var quit_ = /* @__PURE__ */ __name((status, toThrow) => {
              throw toThrow;
            }, "quit_");
            if (typeof __filename != "undefined") {
              _scriptName = __filename;
            } else if (ENVIRONMENT_IS_WORKER) {
              _scriptName = self.location.href;
            }
            var scriptDirectory = "";
            function locateFile(path18) {
              if (Module["locateFile"]) {
                return Module["locateFile"](path18, scriptDirectory);
              }
              return scriptDirectory + path18;
            }
            __name(locateFile, "locateFile");
            var readAsync, readBinary;
            if (ENVIRONMENT_IS_NODE) {
              var fs = require("fs");
              scriptDirectory = __dirname + "/";
              readBinary = /* @__PURE__ */ __name((filename) => {
                filename = isFileURI(filename) ? new URL(filename) : filename;
                var ret = fs.readFileSync(filename);
                return ret;
              }, "readBinary");
              readAsync = /* @__PURE__ */ __name(async (filename, binary2 = true) => {
                filename = isFileURI(filename) ? new URL(filename) : filename;
                var ret = fs.readFileSync(filename, binary2 ? void 0 : "utf8");
                return ret;
              }, "readAsync");
              if (process.argv.length > 1) {
                thisProgram = process.argv[1].replace(/\\/g, "/");
              }
              arguments_ = process.argv.slice(2);
              quit_ = /* @__PURE__ */ __name((status, toThrow) => {
                process.exitCode = status;
                throw toThrow;
              }, "quit_");
            } else if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
              try {
                scriptDirectory = new URL(".", _scriptName).href;
              } catch {
              }
              {
                if (ENVIRONMENT_IS_WORKER) {
                  readBinary = /* @__PURE__ */ __name((url) => {
                    var xhr = new XMLHttpRequest();
                    xhr.open("GET", url, false);
                    xhr.responseType = "arraybuffer";
                    xhr.send(null);
                    return new Uint8Array(
                      /** @type{!ArrayBuffer} */
                      xhr.response
                    );
                  }, "readBinary");
                }
                readAsync = /* @__PURE__ */ __name(async (url) => {
                  if (isFileURI(url)) {
                    return new Promise((resolve, reject) => {
                      var xhr = new XMLHttpRequest();
                      xhr.open("GET", url, true);
                      xhr.responseType = "arraybuffer";
                      xhr.onload = () => {
                        if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
                          resolve(xhr.response);
                          return;
                        }
                        reject(xhr.status);
                      };
                      xhr.onerror = reject;
                      xhr.send(null);
                    });
                  }
                  var response = await fetch(url, {
                    credentials: "same-origin"
                  });
                  if (response.ok) {
                    return response.arrayBuffer();
                  }
                  throw new Error(response.status + " : " + response.url);
                }, "readAsync");
              }
            } else {
            }
            var out = console.log.bind(console);
            var err = console.error.bind(console);
            var dynamicLibraries = [];
            var wasmBinary;
            var ABORT = false;
            var EXITSTATUS;
            var isFileURI = /* @__PURE__ */ __name((filename) => filename.startsWith("file://"), "isFileURI");
            var readyPromiseResolve, readyPromiseReject;
            var wasmMemory;
            var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAPF64;
            var HEAP64, HEAPU64;
            var HEAP_DATA_VIEW;
            var runtimeInitialized = false;
            function updateMemoryViews() {
              var b = wasmMemory.buffer;
              Module["HEAP8"] = HEAP8 = new Int8Array(b);
              Module["HEAP16"] = HEAP16 = new Int16Array(b);
              Module["HEAPU8"] = HEAPU8 = new Uint8Array(b);
              Module["HEAPU16"] = HEAPU16 = new Uint16Array(b);
              Module["HEAP32"] = HEAP32 = new Int32Array(b);
              Module["HEAPU32"] = HEAPU32 = new Uint32Array(b);
              Module["HEAPF32"] = HEAPF32 = new Float32Array(b);
              Module["HEAPF64"] = HEAPF64 = new Float64Array(b);
              Module["HEAP64"] = HEAP64 = new BigInt64Array(b);
              Module["HEAPU64"] = HEAPU64 = new BigUint64Array(b);
              Module["HEAP_DATA_VIEW"] = HEAP_DATA_VIEW = new DataView(b);
              LE_HEAP_UPDATE();
            }
            __name(updateMemoryViews, "updateMemoryViews");
            function initMemory() {
              if (Module["wasmMemory"]) {
                wasmMemory = Module["wasmMemory"];
              } else {
                var INITIAL_MEMORY = Module["INITIAL_MEMORY"] || 33554432;
                wasmMemory = new WebAssembly.Memory({
                  "initial": INITIAL_MEMORY / 65536,
                  // In theory we should not need to emit the maximum if we want "unlimited"
                  // or 4GB of memory, but VMs error on that atm, see
                  // https://github.com/emscripten-core/emscripten/issues/14130
                  // And in the pthreads case we definitely need to emit a maximum. So
                  // always emit one.
                  "maximum": 32768
                });
              }
              updateMemoryViews();
            }
            __name(initMemory, "initMemory");
            var __RELOC_FUNCS__ = [];
            function preRun() {
              if (Module["preRun"]) {
                if (typeof Module["preRun"] == "function") Module["preRun"] = [Module["preRun"]];
                while (Module["preRun"].length) {
                  addOnPreRun(Module["preRun"].shift());
                }
              }
              callRuntimeCallbacks(onPreRuns);
            }
            __name(preRun, "preRun");
            function initRuntime() {
              runtimeInitialized = true;
              callRuntimeCallbacks(__RELOC_FUNCS__);
              wasmExports["__wasm_call_ctors"]();
              callRuntimeCallbacks(onPostCtors);
            }
            __name(initRuntime, "initRuntime");
            function preMain() {
            }
            __name(preMain, "preMain");
            function postRun() {
              if (Module["postRun"]) {
                if (typeof Module["postRun"] == "function") Module["postRun"] = [Module["postRun"]];
                while (Module["postRun"].length) {
                  addOnPostRun(Module["postRun"].shift());
                }
              }
              callRuntimeCallbacks(onPostRuns);
            }
            __name(postRun, "postRun");
            function abort(what) {
              Module["onAbort"]?.(what);
              what = "Aborted(" + what + ")";
              err(what);
              ABORT = true;
              what += ". Build with -sASSERTIONS for more info.";
              var e = new WebAssembly.RuntimeError(what);
              readyPromiseReject?.(e);
              throw e;
            }
            __name(abort, "abort");
            var wasmBinaryFile;
            function findWasmBinary() {
              return locateFile("web-tree-sitter.wasm");
            }
            __name(findWasmBinary, "findWasmBinary");
            function getBinarySync(file) {
              if (file == wasmBinaryFile && wasmBinary) {
                return new Uint8Array(wasmBinary);
              }
              if (readBinary) {
                return readBinary(file);
              }
              throw "both async and sync fetching of the wasm failed";
            }
            __name(getBinarySync, "getBinarySync");
            async function getWasmBinary(binaryFile) {
              if (!wasmBinary) {
                try {
                  var response = await readAsync(binaryFile);
                  return new Uint8Array(response);
                } catch {
                }
              }
              return getBinarySync(binaryFile);
            }
            __name(getWasmBinary, "getWasmBinary");
            async function instantiateArrayBuffer(binaryFile, imports) {
              try {
                var binary2 = await getWasmBinary(binaryFile);
                var instance2 = await WebAssembly.instantiate(binary2, imports);
                return instance2;
              } catch (reason) {
                err(`failed to asynchronously prepare wasm: ${reason}`);
                abort(reason);
              }
            }
            __name(instantiateArrayBuffer, "instantiateArrayBuffer");
            async function instantiateAsync(binary2, binaryFile, imports) {
              if (!binary2 && !isFileURI(binaryFile) && !ENVIRONMENT_IS_NODE) {
                try {
                  var response = fetch(binaryFile, {
                    credentials: "same-origin"
                  });
                  var instantiationResult = await WebAssembly.instantiateStreaming(response, imports);
                  return instantiationResult;
                } catch (reason) {
                  err(`wasm streaming compile failed: ${reason}`);
                  err("falling back to ArrayBuffer instantiation");
                }
              }
              return instantiateArrayBuffer(binaryFile, imports);
            }
            __name(instantiateAsync, "instantiateAsync");
            function getWasmImports() {
              return {
                "env": wasmImports,
                "wasi_snapshot_preview1": wasmImports,
                "GOT.mem": new Proxy(wasmImports, GOTHandler),
                "GOT.func": new Proxy(wasmImports, GOTHandler)
              };
            }
            __name(getWasmImports, "getWasmImports");
            async function createWasm() {
              function receiveInstance(instance2, module2) {
                wasmExports = instance2.exports;
                wasmExports = relocateExports(wasmExports, 1024);
                var metadata2 = getDylinkMetadata(module2);
                if (metadata2.neededDynlibs) {
                  dynamicLibraries = metadata2.neededDynlibs.concat(dynamicLibraries);
                }
                mergeLibSymbols(wasmExports, "main");
                LDSO.init();
                loadDylibs();
                __RELOC_FUNCS__.push(wasmExports["__wasm_apply_data_relocs"]);
                assignWasmExports(wasmExports);
                return wasmExports;
              }
              __name(receiveInstance, "receiveInstance");
              function receiveInstantiationResult(result2) {
                return receiveInstance(result2["instance"], result2["module"]);
              }
              __name(receiveInstantiationResult, "receiveInstantiationResult");
              var info2 = getWasmImports();
              if (Module["instantiateWasm"]) {
                return new Promise((resolve, reject) => {
                  Module["instantiateWasm"](info2, (mod, inst) => {
                    resolve(receiveInstance(mod, inst));
                  });
                });
              }
              wasmBinaryFile ??= findWasmBinary();
              var result = await instantiateAsync(wasmBinary, wasmBinaryFile, info2);
              var exports2 = receiveInstantiationResult(result);
              return exports2;
            }
            __name(createWasm, "createWasm");
            class ExitStatus {
              static {
                __name(this, "ExitStatus");
              }
              name = "ExitStatus";
              constructor(status) {
                this.message = `Program terminated with exit(${status})`;
                this.status = status;
              }
            }
            var GOT = {};
            var currentModuleWeakSymbols = /* @__PURE__ */ new Set([]);
            var GOTHandler = {
              get(obj, symName) {
                var rtn = GOT[symName];
                if (!rtn) {
                  rtn = GOT[symName] = new WebAssembly.Global({
                    "value": "i32",
                    "mutable": true
                  });
                }
                if (!currentModuleWeakSymbols.has(symName)) {
                  rtn.required = true;
                }
                return rtn;
              }
            };
            var LE_ATOMICS_NATIVE_BYTE_ORDER = [];
            var LE_HEAP_LOAD_F32 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getFloat32(byteOffset, true), "LE_HEAP_LOAD_F32");
            var LE_HEAP_LOAD_F64 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getFloat64(byteOffset, true), "LE_HEAP_LOAD_F64");
            var LE_HEAP_LOAD_I16 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getInt16(byteOffset, true), "LE_HEAP_LOAD_I16");
            var LE_HEAP_LOAD_I32 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getInt32(byteOffset, true), "LE_HEAP_LOAD_I32");
            var LE_HEAP_LOAD_I64 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getBigInt64(byteOffset, true), "LE_HEAP_LOAD_I64");
            var LE_HEAP_LOAD_U32 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getUint32(byteOffset, true), "LE_HEAP_LOAD_U32");
            var LE_HEAP_STORE_F32 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat32(byteOffset, value, true), "LE_HEAP_STORE_F32");
            var LE_HEAP_STORE_F64 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat64(byteOffset, value, true), "LE_HEAP_STORE_F64");
            var LE_HEAP_STORE_I16 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setInt16(byteOffset, value, true), "LE_HEAP_STORE_I16");
            var LE_HEAP_STORE_I32 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setInt32(byteOffset, value, true), "LE_HEAP_STORE_I32");
            var LE_HEAP_STORE_I64 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setBigInt64(byteOffset, value, true), "LE_HEAP_STORE_I64");
            var LE_HEAP_STORE_U32 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setUint32(byteOffset, value, true), "LE_HEAP_STORE_U32");
            var callRuntimeCallbacks = /* @__PURE__ */ __name((callbacks) => {
              while (callbacks.length > 0) {
                callbacks.shift()(Module);
              }
            }, "callRuntimeCallbacks");
            var onPostRuns = [];
            var addOnPostRun = /* @__PURE__ */ __name((cb) => onPostRuns.push(cb), "addOnPostRun");
            var onPreRuns = [];
            var addOnPreRun = /* @__PURE__ */ __name((cb) => onPreRuns.push(cb), "addOnPreRun");
            var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
            var findStringEnd = /* @__PURE__ */ __name((heapOrArray, idx, maxBytesToRead, ignoreNul) => {
              var maxIdx = idx + maxBytesToRead;
              if (ignoreNul) return maxIdx;
              while (heapOrArray[idx] && !(idx >= maxIdx)) ++idx;
              return idx;
            }, "findStringEnd");
            var UTF8ArrayToString = /* @__PURE__ */ __name((heapOrArray, idx = 0, maxBytesToRead, ignoreNul) => {
              var endPtr = findStringEnd(heapOrArray, idx, maxBytesToRead, ignoreNul);
              if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) {
                return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
              }
              var str = "";
              while (idx < endPtr) {
                var u0 = heapOrArray[idx++];
                if (!(u0 & 128)) {
                  str += String.fromCharCode(u0);
                  continue;
                }
                var u1 = heapOrArray[idx++] & 63;
                if ((u0 & 224) == 192) {
                  str += String.fromCharCode((u0 & 31) << 6 | u1);
                  continue;
                }
                var u2 = heapOrArray[idx++] & 63;
                if ((u0 & 240) == 224) {
                  u0 = (u0 & 15) << 12 | u1 << 6 | u2;
                } else {
                  u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
                }
                if (u0 < 65536) {
                  str += String.fromCharCode(u0);
                } else {
                  var ch = u0 - 65536;
                  str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
                }
              }
              return str;
            }, "UTF8ArrayToString");
            var getDylinkMetadata = /* @__PURE__ */ __name((binary2) => {
              var offset = 0;
              var end = 0;
              function getU8() {
                return binary2[offset++];
              }
              __name(getU8, "getU8");
              function getLEB() {
                var ret = 0;
                var mul = 1;
                while (1) {
                  var byte = binary2[offset++];
                  ret += (byte & 127) * mul;
                  mul *= 128;
                  if (!(byte & 128)) break;
                }
                return ret;
              }
              __name(getLEB, "getLEB");
              function getString() {
                var len = getLEB();
                offset += len;
                return UTF8ArrayToString(binary2, offset - len, len);
              }
              __name(getString, "getString");
              function getStringList() {
                var count22 = getLEB();
                var rtn = [];
                while (count22--) rtn.push(getString());
                return rtn;
              }
              __name(getStringList, "getStringList");
              function failIf(condition, message) {
                if (condition) throw new Error(message);
              }
              __name(failIf, "failIf");
              if (binary2 instanceof WebAssembly.Module) {
                var dylinkSection = WebAssembly.Module.customSections(binary2, "dylink.0");
                failIf(dylinkSection.length === 0, "need dylink section");
                binary2 = new Uint8Array(dylinkSection[0]);
                end = binary2.length;
              } else {
                var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
                var magicNumberFound = int32View[0] == 1836278016 || int32View[0] == 6386541;
                failIf(!magicNumberFound, "need to see wasm magic number");
                failIf(binary2[8] !== 0, "need the dylink section to be first");
                offset = 9;
                var section_size = getLEB();
                end = offset + section_size;
                var name2 = getString();
                failIf(name2 !== "dylink.0");
              }
              var customSection = {
                neededDynlibs: [],
                tlsExports: /* @__PURE__ */ new Set(),
                weakImports: /* @__PURE__ */ new Set(),
                runtimePaths: []
              };
              var WASM_DYLINK_MEM_INFO = 1;
              var WASM_DYLINK_NEEDED = 2;
              var WASM_DYLINK_EXPORT_INFO = 3;
              var WASM_DYLINK_IMPORT_INFO = 4;
              var WASM_DYLINK_RUNTIME_PATH = 5;
              var WASM_SYMBOL_TLS = 256;
              var WASM_SYMBOL_BINDING_MASK = 3;
              var WASM_SYMBOL_BINDING_WEAK = 1;
              while (offset < end) {
                var subsectionType = getU8();
                var subsectionSize = getLEB();
                if (subsectionType === WASM_DYLINK_MEM_INFO) {
                  customSection.memorySize = getLEB();
                  customSection.memoryAlign = getLEB();
                  customSection.tableSize = getLEB();
                  customSection.tableAlign = getLEB();
                } else if (subsectionType === WASM_DYLINK_NEEDED) {
                  customSection.neededDynlibs = getStringList();
                } else if (subsectionType === WASM_DYLINK_EXPORT_INFO) {
                  var count2 = getLEB();
                  while (count2--) {
                    var symname = getString();
                    var flags2 = getLEB();
                    if (flags2 & WASM_SYMBOL_TLS) {
                      customSection.tlsExports.add(symname);
                    }
                  }
                } else if (subsectionType === WASM_DYLINK_IMPORT_INFO) {
                  var count2 = getLEB();
                  while (count2--) {
                    var modname = getString();
                    var symname = getString();
                    var flags2 = getLEB();
                    if ((flags2 & WASM_SYMBOL_BINDING_MASK) == WASM_SYMBOL_BINDING_WEAK) {
                      customSection.weakImports.add(symname);
                    }
                  }
                } else if (subsectionType === WASM_DYLINK_RUNTIME_PATH) {
                  customSection.runtimePaths = getStringList();
                } else {
                  offset += subsectionSize;
                }
              }
              return customSection;
            }, "getDylinkMetadata");
            function getValue(ptr, type = "i8") {
              if (type.endsWith("*")) type = "*";
              switch (type) {
                case "i1":
                  return HEAP8[ptr];
                case "i8":
                  return HEAP8[ptr];
                case "i16":
                  return LE_HEAP_LOAD_I16((ptr >> 1) * 2);
                case "i32":
                  return LE_HEAP_LOAD_I32((ptr >> 2) * 4);
                case "i64":
                  return LE_HEAP_LOAD_I64((ptr >> 3) * 8);
                case "float":
                  return LE_HEAP_LOAD_F32((ptr >> 2) * 4);
                case "double":
                  return LE_HEAP_LOAD_F64((ptr >> 3) * 8);
                case "*":
                  return LE_HEAP_LOAD_U32((ptr >> 2) * 4);
                default:
                  abort(`invalid type for getValue: ${type}`);
              }
            }
            __name(getValue, "getValue");
            var newDSO = /* @__PURE__ */ __name((name2, handle2, syms) => {
              var dso = {
                refcount: Infinity,
                name: name2,
                exports: syms,
                global: true
              };
              LDSO.loadedLibsByName[name2] = dso;
              if (handle2 != void 0) {
                LDSO.loadedLibsByHandle[handle2] = dso;
              }
              return dso;
            }, "newDSO");
            var LDSO = {
              loadedLibsByName: {},
              loadedLibsByHandle: {},
              init() {
                newDSO("__main__", 0, wasmImports);
              }
            };
            var ___heap_base = 82240;
            var alignMemory = /* @__PURE__ */ __name((size, alignment) => Math.ceil(size / alignment) * alignment, "alignMemory");
            var getMemory = /* @__PURE__ */ __name((size) => {
              if (runtimeInitialized) {
                return _calloc(size, 1);
              }
              var ret = ___heap_base;
              var end = ret + alignMemory(size, 16);
              ___heap_base = end;
              GOT["__heap_base"].value = end;
              return ret;
            }, "getMemory");
            var isInternalSym = /* @__PURE__ */ __name((symName) => ["__cpp_exception", "__c_longjmp", "__wasm_apply_data_relocs", "__dso_handle", "__tls_size", "__tls_align", "__set_stack_limits", "_emscripten_tls_init", "__wasm_init_tls", "__wasm_call_ctors", "__start_em_asm", "__stop_em_asm", "__start_em_js", "__stop_em_js"].includes(symName) || symName.startsWith("__em_js__"), "isInternalSym");
            var uleb128EncodeWithLen = /* @__PURE__ */ __name((arr) => {
              const n = arr.length;
              return [n % 128 | 128, n >> 7, ...arr];
            }, "uleb128EncodeWithLen");
            var wasmTypeCodes = {
              "i": 127,
              // i32
              "p": 127,
              // i32
              "j": 126,
              // i64
              "f": 125,
              // f32
              "d": 124,
              // f64
              "e": 111
            };
            var generateTypePack = /* @__PURE__ */ __name((types) => uleb128EncodeWithLen(Array.from(types, (type) => {
              var code2 = wasmTypeCodes[type];
              return code2;
            })), "generateTypePack");
            var convertJsFunctionToWasm = /* @__PURE__ */ __name((func2, sig) => {
              var bytes = Uint8Array.of(
                0,
                97,
                115,
                109,
                // magic ("\0asm")
                1,
                0,
                0,
                0,
                // version: 1
                1,
                ...uleb128EncodeWithLen([
                  1,
                  // count: 1
                  96,
                  // param types
                  ...generateTypePack(sig.slice(1)),
                  // return types (for now only supporting [] if `void` and single [T] otherwise)
                  ...generateTypePack(sig[0] === "v" ? "" : sig[0])
                ]),
                // The rest of the module is static
                2,
                7,
                // import section
                // (import "e" "f" (func 0 (type 0)))
                1,
                1,
                101,
                1,
                102,
                0,
                0,
                7,
                5,
                // export section
                // (export "f" (func 0 (type 0)))
                1,
                1,
                102,
                0,
                0
              );
              var module2 = new WebAssembly.Module(bytes);
              var instance2 = new WebAssembly.Instance(module2, {
                "e": {
                  "f": func2
                }
              });
              var wrappedFunc = instance2.exports["f"];
              return wrappedFunc;
            }, "convertJsFunctionToWasm");
            var wasmTableMirror = [];
            var wasmTable = new WebAssembly.Table({
              "initial": 31,
              "element": "anyfunc"
            });
            var getWasmTableEntry = /* @__PURE__ */ __name((funcPtr) => {
              var func2 = wasmTableMirror[funcPtr];
              if (!func2) {
                wasmTableMirror[funcPtr] = func2 = wasmTable.get(funcPtr);
              }
              return func2;
            }, "getWasmTableEntry");
            var updateTableMap = /* @__PURE__ */ __name((offset, count2) => {
              if (functionsInTableMap) {
                for (var i22 = offset; i22 < offset + count2; i22++) {
                  var item2 = getWasmTableEntry(i22);
                  if (item2) {
                    functionsInTableMap.set(item2, i22);
                  }
                }
              }
            }, "updateTableMap");
            var functionsInTableMap;
            var getFunctionAddress = /* @__PURE__ */ __name((func2) => {
              if (!functionsInTableMap) {
                functionsInTableMap = /* @__PURE__ */ new WeakMap();
                updateTableMap(0, wasmTable.length);
              }
              return functionsInTableMap.get(func2) || 0;
            }, "getFunctionAddress");
            var freeTableIndexes = [];
            var getEmptyTableSlot = /* @__PURE__ */ __name(() => {
              if (freeTableIndexes.length) {
                return freeTableIndexes.pop();
              }
              return wasmTable["grow"](1);
            }, "getEmptyTableSlot");
            var setWasmTableEntry = /* @__PURE__ */ __name((idx, func2) => {
              wasmTable.set(idx, func2);
              wasmTableMirror[idx] = wasmTable.get(idx);
            }, "setWasmTableEntry");
            var addFunction = /* @__PURE__ */ __name((func2, sig) => {
              var rtn = getFunctionAddress(func2);
              if (rtn) {
                return rtn;
              }
              var ret = getEmptyTableSlot();
              try {
                setWasmTableEntry(ret, func2);
              } catch (err22) {
                if (!(err22 instanceof TypeError)) {
                  throw err22;
                }
                var wrapped = convertJsFunctionToWasm(func2, sig);
                setWasmTableEntry(ret, wrapped);
              }
              functionsInTableMap.set(func2, ret);
              return ret;
            }, "addFunction");
            var updateGOT = /* @__PURE__ */ __name((exports2, replace) => {
              for (var symName in exports2) {
                if (isInternalSym(symName)) {
                  continue;
                }
                var value = exports2[symName];
                GOT[symName] ||= new WebAssembly.Global({
                  "value": "i32",
                  "mutable": true
                });
                if (replace || GOT[symName].value == 0) {
                  if (typeof value == "function") {
                    GOT[symName].value = addFunction(value);
                  } else if (typeof value == "number") {
                    GOT[symName].value = value;
                  } else {
                    err(`unhandled export type for '${symName}': ${typeof value}`);
                  }
                }
              }
            }, "updateGOT");
            var relocateExports = /* @__PURE__ */ __name((exports2, memoryBase2, replace) => {
              var relocated = {};
              for (var e in exports2) {
                var value = exports2[e];
                if (typeof value == "object") {
                  value = value.value;
                }
                if (typeof value == "number") {
                  value += memoryBase2;
                }
                relocated[e] = value;
              }
              updateGOT(relocated, replace);
              return relocated;
            }, "relocateExports");
            var isSymbolDefined = /* @__PURE__ */ __name((symName) => {
              var existing = wasmImports[symName];
              if (!existing || existing.stub) {
                return false;
              }
              return true;
            }, "isSymbolDefined");
            var dynCall = /* @__PURE__ */ __name((sig, ptr, args2 = [], promising = false) => {
              var func2 = getWasmTableEntry(ptr);
              var rtn = func2(...args2);
              function convert(rtn2) {
                return rtn2;
              }
              __name(convert, "convert");
              return convert(rtn);
            }, "dynCall");
            var stackSave = /* @__PURE__ */ __name(() => _emscripten_stack_get_current(), "stackSave");
            var stackRestore = /* @__PURE__ */ __name((val) => __emscripten_stack_restore(val), "stackRestore");
            var createInvokeFunction = /* @__PURE__ */ __name((sig) => (ptr, ...args2) => {
              var sp = stackSave();
              try {
                return dynCall(sig, ptr, args2);
              } catch (e) {
                stackRestore(sp);
                if (e !== e + 0) throw e;
                _setThrew(1, 0);
                if (sig[0] == "j") return 0n;
              }
            }, "createInvokeFunction");
            var resolveGlobalSymbol = /* @__PURE__ */ __name((symName, direct = false) => {
              var sym;
              if (isSymbolDefined(symName)) {
                sym = wasmImports[symName];
              } else if (symName.startsWith("invoke_")) {
                sym = wasmImports[symName] = createInvokeFunction(symName.split("_")[1]);
              }
              return {
                sym,
                name: symName
              };
            }, "resolveGlobalSymbol");
            var onPostCtors = [];
            var addOnPostCtor = /* @__PURE__ */ __name((cb) => onPostCtors.push(cb), "addOnPostCtor");
            var UTF8ToString = /* @__PURE__ */ __name((ptr, maxBytesToRead, ignoreNul) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead, ignoreNul) : "", "UTF8ToString");
            var loadWebAssemblyModule = /* @__PURE__ */ __name((binary, flags, libName, localScope, handle) => {
              var metadata = getDylinkMetadata(binary);
              function loadModule() {
                var memAlign = Math.pow(2, metadata.memoryAlign);
                var memoryBase = metadata.memorySize ? alignMemory(getMemory(metadata.memorySize + memAlign), memAlign) : 0;
                var tableBase = metadata.tableSize ? wasmTable.length : 0;
                if (handle) {
                  HEAP8[handle + 8] = 1;
                  LE_HEAP_STORE_U32((handle + 12 >> 2) * 4, memoryBase);
                  LE_HEAP_STORE_I32((handle + 16 >> 2) * 4, metadata.memorySize);
                  LE_HEAP_STORE_U32((handle + 20 >> 2) * 4, tableBase);
                  LE_HEAP_STORE_I32((handle + 24 >> 2) * 4, metadata.tableSize);
                }
                if (metadata.tableSize) {
                  wasmTable.grow(metadata.tableSize);
                }
                var moduleExports;
                function resolveSymbol(sym) {
                  var resolved = resolveGlobalSymbol(sym).sym;
                  if (!resolved && localScope) {
                    resolved = localScope[sym];
                  }
                  if (!resolved) {
                    resolved = moduleExports[sym];
                  }
                  return resolved;
                }
                __name(resolveSymbol, "resolveSymbol");
                var proxyHandler = {
                  get(stubs, prop) {
                    switch (prop) {
                      case "__memory_base":
                        return memoryBase;
                      case "__table_base":
                        return tableBase;
                    }
                    if (prop in wasmImports && !wasmImports[prop].stub) {
                      var res = wasmImports[prop];
                      return res;
                    }
                    if (!(prop in stubs)) {
                      var resolved;
                      stubs[prop] = (...args2) => {
                        resolved ||= resolveSymbol(prop);
                        return resolved(...args2);
                      };
                    }
                    return stubs[prop];
                  }
                };
                var proxy = new Proxy({}, proxyHandler);
                currentModuleWeakSymbols = metadata.weakImports;
                var info = {
                  "GOT.mem": new Proxy({}, GOTHandler),
                  "GOT.func": new Proxy({}, GOTHandler),
                  "env": proxy,
                  "wasi_snapshot_preview1": proxy
                };
                function postInstantiation(module, instance) {
                  updateTableMap(tableBase, metadata.tableSize);
                  moduleExports = relocateExports(instance.exports, memoryBase);
                  if (!flags.allowUndefined) {
                    reportUndefinedSymbols();
                  }
                  function addEmAsm(addr, body) {
                    var args = [];
                    var arity = 0;
                    for (; arity < 16; arity++) {
                      if (body.indexOf("$" + arity) != -1) {
                        args.push("$" + arity);
                      } else {
                        break;
                      }
                    }
                    args = args.join(",");
                    var func = `(${args}) => { ${body} };`;
                    ASM_CONSTS[start] = eval(func);
                  }
                  __name(addEmAsm, "addEmAsm");
                  if ("__start_em_asm" in moduleExports) {
                    var start = moduleExports["__start_em_asm"];
                    var stop = moduleExports["__stop_em_asm"];
                    while (start < stop) {
                      var jsString = UTF8ToString(start);
                      addEmAsm(start, jsString);
                      start = HEAPU8.indexOf(0, start) + 1;
                    }
                  }
                  function addEmJs(name, cSig, body) {
                    var jsArgs = [];
                    cSig = cSig.slice(1, -1);
                    if (cSig != "void") {
                      cSig = cSig.split(",");
                      for (var i in cSig) {
                        var jsArg = cSig[i].split(" ").pop();
                        jsArgs.push(jsArg.replace("*", ""));
                      }
                    }
                    var func = `(${jsArgs}) => ${body};`;
                    moduleExports[name] = eval(func);
                  }
                  __name(addEmJs, "addEmJs");
                  for (var name in moduleExports) {
                    if (name.startsWith("__em_js__")) {
                      var start = moduleExports[name];
                      var jsString = UTF8ToString(start);
                      var parts = jsString.split("<::>");
                      addEmJs(name.replace("__em_js__", ""), parts[0], parts[1]);
                      delete moduleExports[name];
                    }
                  }
                  var applyRelocs = moduleExports["__wasm_apply_data_relocs"];
                  if (applyRelocs) {
                    if (runtimeInitialized) {
                      applyRelocs();
                    } else {
                      __RELOC_FUNCS__.push(applyRelocs);
                    }
                  }
                  var init = moduleExports["__wasm_call_ctors"];
                  if (init) {
                    if (runtimeInitialized) {
                      init();
                    } else {
                      addOnPostCtor(init);
                    }
                  }
                  return moduleExports;
                }
                __name(postInstantiation, "postInstantiation");
                if (flags.loadAsync) {
                  return (async () => {
                    var instance2;
                    if (binary instanceof WebAssembly.Module) {
                      instance2 = new WebAssembly.Instance(binary, info);
                    } else {
                      ({ module: binary, instance: instance2 } = await WebAssembly.instantiate(binary, info));
                    }
                    return postInstantiation(binary, instance2);
                  })();
                }
                var module = binary instanceof WebAssembly.Module ? binary : new WebAssembly.Module(binary);
                var instance = new WebAssembly.Instance(module, info);
                return postInstantiation(module, instance);
              }
              __name(loadModule, "loadModule");
              flags = {
                ...flags,
                rpath: {
                  parentLibPath: libName,
                  paths: metadata.runtimePaths
                }
              };
              if (flags.loadAsync) {
                return metadata.neededDynlibs.reduce((chain, dynNeeded) => chain.then(() => loadDynamicLibrary(dynNeeded, flags, localScope)), Promise.resolve()).then(loadModule);
              }
              metadata.neededDynlibs.forEach((needed) => loadDynamicLibrary(needed, flags, localScope));
              return loadModule();
            }, "loadWebAssemblyModule");
            var mergeLibSymbols = /* @__PURE__ */ __name((exports2, libName2) => {
              for (var [sym, exp] of Object.entries(exports2)) {
                const setImport = /* @__PURE__ */ __name((target) => {
                  if (!isSymbolDefined(target)) {
                    wasmImports[target] = exp;
                  }
                }, "setImport");
                setImport(sym);
                const main_alias = "__main_argc_argv";
                if (sym == "main") {
                  setImport(main_alias);
                }
                if (sym == main_alias) {
                  setImport("main");
                }
              }
            }, "mergeLibSymbols");
            var asyncLoad = /* @__PURE__ */ __name(async (url) => {
              var arrayBuffer = await readAsync(url);
              return new Uint8Array(arrayBuffer);
            }, "asyncLoad");
            function loadDynamicLibrary(libName2, flags2 = {
              global: true,
              nodelete: true
            }, localScope2, handle2) {
              var dso = LDSO.loadedLibsByName[libName2];
              if (dso) {
                if (!flags2.global) {
                  if (localScope2) {
                    Object.assign(localScope2, dso.exports);
                  }
                } else if (!dso.global) {
                  dso.global = true;
                  mergeLibSymbols(dso.exports, libName2);
                }
                if (flags2.nodelete && dso.refcount !== Infinity) {
                  dso.refcount = Infinity;
                }
                dso.refcount++;
                if (handle2) {
                  LDSO.loadedLibsByHandle[handle2] = dso;
                }
                return flags2.loadAsync ? Promise.resolve(true) : true;
              }
              dso = newDSO(libName2, handle2, "loading");
              dso.refcount = flags2.nodelete ? Infinity : 1;
              dso.global = flags2.global;
              function loadLibData() {
                if (handle2) {
                  var data = LE_HEAP_LOAD_U32((handle2 + 28 >> 2) * 4);
                  var dataSize = LE_HEAP_LOAD_U32((handle2 + 32 >> 2) * 4);
                  if (data && dataSize) {
                    var libData = HEAP8.slice(data, data + dataSize);
                    return flags2.loadAsync ? Promise.resolve(libData) : libData;
                  }
                }
                var libFile = locateFile(libName2);
                if (flags2.loadAsync) {
                  return asyncLoad(libFile);
                }
                if (!readBinary) {
                  throw new Error(`${libFile}: file not found, and synchronous loading of external files is not available`);
                }
                return readBinary(libFile);
              }
              __name(loadLibData, "loadLibData");
              function getExports() {
                if (flags2.loadAsync) {
                  return loadLibData().then((libData) => loadWebAssemblyModule(libData, flags2, libName2, localScope2, handle2));
                }
                return loadWebAssemblyModule(loadLibData(), flags2, libName2, localScope2, handle2);
              }
              __name(getExports, "getExports");
              function moduleLoaded(exports2) {
                if (dso.global) {
                  mergeLibSymbols(exports2, libName2);
                } else if (localScope2) {
                  Object.assign(localScope2, exports2);
                }
                dso.exports = exports2;
              }
              __name(moduleLoaded, "moduleLoaded");
              if (flags2.loadAsync) {
                return getExports().then((exports2) => {
                  moduleLoaded(exports2);
                  return true;
                });
              }
              moduleLoaded(getExports());
              return true;
            }
            __name(loadDynamicLibrary, "loadDynamicLibrary");
            var reportUndefinedSymbols = /* @__PURE__ */ __name(() => {
              for (var [symName, entry] of Object.entries(GOT)) {
                if (entry.value == 0) {
                  var value = resolveGlobalSymbol(symName, true).sym;
                  if (!value && !entry.required) {
                    continue;
                  }
                  if (typeof value == "function") {
                    entry.value = addFunction(value, value.sig);
                  } else if (typeof value == "number") {
                    entry.value = value;
                  } else {
                    throw new Error(`bad export type for '${symName}': ${typeof value}`);
                  }
                }
              }
            }, "reportUndefinedSymbols");
            var runDependencies = 0;
            var dependenciesFulfilled = null;
            var removeRunDependency = /* @__PURE__ */ __name((id) => {
              runDependencies--;
              Module["monitorRunDependencies"]?.(runDependencies);
              if (runDependencies == 0) {
                if (dependenciesFulfilled) {
                  var callback = dependenciesFulfilled;
                  dependenciesFulfilled = null;
                  callback();
                }
              }
            }, "removeRunDependency");
            var addRunDependency = /* @__PURE__ */ __name((id) => {
              runDependencies++;
              Module["monitorRunDependencies"]?.(runDependencies);
            }, "addRunDependency");
            var loadDylibs = /* @__PURE__ */ __name(async () => {
              if (!dynamicLibraries.length) {
                reportUndefinedSymbols();
                return;
              }
              addRunDependency("loadDylibs");
              for (var lib of dynamicLibraries) {
                await loadDynamicLibrary(lib, {
                  loadAsync: true,
                  global: true,
                  nodelete: true,
                  allowUndefined: true
                });
              }
              reportUndefinedSymbols();
              removeRunDependency("loadDylibs");
            }, "loadDylibs");
            var noExitRuntime = true;
            function setValue(ptr, value, type = "i8") {
              if (type.endsWith("*")) type = "*";
              switch (type) {
                case "i1":
                  HEAP8[ptr] = value;
                  break;
                case "i8":
                  HEAP8[ptr] = value;
                  break;
                case "i16":
                  LE_HEAP_STORE_I16((ptr >> 1) * 2, value);
                  break;
                case "i32":
                  LE_HEAP_STORE_I32((ptr >> 2) * 4, value);
                  break;
                case "i64":
                  LE_HEAP_STORE_I64((ptr >> 3) * 8, BigInt(value));
                  break;
                case "float":
                  LE_HEAP_STORE_F32((ptr >> 2) * 4, value);
                  break;
                case "double":
                  LE_HEAP_STORE_F64((ptr >> 3) * 8, value);
                  break;
                case "*":
                  LE_HEAP_STORE_U32((ptr >> 2) * 4, value);
                  break;
                default:
                  abort(`invalid type for setValue: ${type}`);
              }
            }
            __name(setValue, "setValue");
            var ___memory_base = new WebAssembly.Global({
              "value": "i32",
              "mutable": false
            }, 1024);
            var ___stack_high = 82240;
            var ___stack_low = 16704;
            var ___stack_pointer = new WebAssembly.Global({
              "value": "i32",
              "mutable": true
            }, 82240);
            var ___table_base = new WebAssembly.Global({
              "value": "i32",
              "mutable": false
            }, 1);
            var __abort_js = /* @__PURE__ */ __name(() => abort(""), "__abort_js");
            __abort_js.sig = "v";
            var getHeapMax = /* @__PURE__ */ __name(() => (
              // Stay one Wasm page short of 4GB: while e.g. Chrome is able to allocate
              // full 4GB Wasm memories, the size will wrap back to 0 bytes in Wasm side
              // for any code that deals with heap sizes, which would require special
              // casing all heap size related code to treat 0 specially.
              2147483648
            ), "getHeapMax");
            var growMemory = /* @__PURE__ */ __name((size) => {
              var oldHeapSize = wasmMemory.buffer.byteLength;
              var pages = (size - oldHeapSize + 65535) / 65536 | 0;
              try {
                wasmMemory.grow(pages);
                updateMemoryViews();
                return 1;
              } catch (e) {
              }
            }, "growMemory");
            var _emscripten_resize_heap = /* @__PURE__ */ __name((requestedSize) => {
              var oldSize = HEAPU8.length;
              requestedSize >>>= 0;
              var maxHeapSize = getHeapMax();
              if (requestedSize > maxHeapSize) {
                return false;
              }
              for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
                var overGrownHeapSize = oldSize * (1 + 0.2 / cutDown);
                overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 100663296);
                var newSize = Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536));
                var replacement = growMemory(newSize);
                if (replacement) {
                  return true;
                }
              }
              return false;
            }, "_emscripten_resize_heap");
            _emscripten_resize_heap.sig = "ip";
            var _fd_close = /* @__PURE__ */ __name((fd2) => 52, "_fd_close");
            _fd_close.sig = "ii";
            var INT53_MAX = 9007199254740992;
            var INT53_MIN = -9007199254740992;
            var bigintToI53Checked = /* @__PURE__ */ __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
            function _fd_seek(fd2, offset, whence, newOffset) {
              offset = bigintToI53Checked(offset);
              return 70;
            }
            __name(_fd_seek, "_fd_seek");
            _fd_seek.sig = "iijip";
            var printCharBuffers = [null, [], []];
            var printChar = /* @__PURE__ */ __name((stream, curr) => {
              var buffer2 = printCharBuffers[stream];
              if (curr === 0 || curr === 10) {
                (stream === 1 ? out : err)(UTF8ArrayToString(buffer2));
                buffer2.length = 0;
              } else {
                buffer2.push(curr);
              }
            }, "printChar");
            var _fd_write = /* @__PURE__ */ __name((fd2, iov, iovcnt, pnum) => {
              var num = 0;
              for (var i22 = 0; i22 < iovcnt; i22++) {
                var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
                var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
                iov += 8;
                for (var j = 0; j < len; j++) {
                  printChar(fd2, HEAPU8[ptr + j]);
                }
                num += len;
              }
              LE_HEAP_STORE_U32((pnum >> 2) * 4, num);
              return 0;
            }, "_fd_write");
            _fd_write.sig = "iippp";
            function _tree_sitter_log_callback(isLexMessage, messageAddress) {
              if (Module.currentLogCallback) {
                const message = UTF8ToString(messageAddress);
                Module.currentLogCallback(message, isLexMessage !== 0);
              }
            }
            __name(_tree_sitter_log_callback, "_tree_sitter_log_callback");
            function _tree_sitter_parse_callback(inputBufferAddress, index2, row, column, lengthAddress) {
              const INPUT_BUFFER_SIZE = 10 * 1024;
              const string3 = Module.currentParseCallback(index2, {
                row,
                column
              });
              if (typeof string3 === "string") {
                setValue(lengthAddress, string3.length, "i32");
                stringToUTF16(string3, inputBufferAddress, INPUT_BUFFER_SIZE);
              } else {
                setValue(lengthAddress, 0, "i32");
              }
            }
            __name(_tree_sitter_parse_callback, "_tree_sitter_parse_callback");
            function _tree_sitter_progress_callback(currentOffset, hasError) {
              if (Module.currentProgressCallback) {
                return Module.currentProgressCallback({
                  currentOffset,
                  hasError
                });
              }
              return false;
            }
            __name(_tree_sitter_progress_callback, "_tree_sitter_progress_callback");
            function _tree_sitter_query_progress_callback(currentOffset) {
              if (Module.currentQueryProgressCallback) {
                return Module.currentQueryProgressCallback({
                  currentOffset
                });
              }
              return false;
            }
            __name(_tree_sitter_query_progress_callback, "_tree_sitter_query_progress_callback");
            var runtimeKeepaliveCounter = 0;
            var keepRuntimeAlive = /* @__PURE__ */ __name(() => noExitRuntime || runtimeKeepaliveCounter > 0, "keepRuntimeAlive");
            var _proc_exit = /* @__PURE__ */ __name((code2) => {
              EXITSTATUS = code2;
              if (!keepRuntimeAlive()) {
                Module["onExit"]?.(code2);
                ABORT = true;
              }
              quit_(code2, new ExitStatus(code2));
            }, "_proc_exit");
            _proc_exit.sig = "vi";
            var exitJS = /* @__PURE__ */ __name((status, implicit) => {
              EXITSTATUS = status;
              _proc_exit(status);
            }, "exitJS");
            var handleException = /* @__PURE__ */ __name((e) => {
              if (e instanceof ExitStatus || e == "unwind") {
                return EXITSTATUS;
              }
              quit_(1, e);
            }, "handleException");
            var lengthBytesUTF8 = /* @__PURE__ */ __name((str) => {
              var len = 0;
              for (var i22 = 0; i22 < str.length; ++i22) {
                var c = str.charCodeAt(i22);
                if (c <= 127) {
                  len++;
                } else if (c <= 2047) {
                  len += 2;
                } else if (c >= 55296 && c <= 57343) {
                  len += 4;
                  ++i22;
                } else {
                  len += 3;
                }
              }
              return len;
            }, "lengthBytesUTF8");
            var stringToUTF8Array = /* @__PURE__ */ __name((str, heap, outIdx, maxBytesToWrite) => {
              if (!(maxBytesToWrite > 0)) return 0;
              var startIdx = outIdx;
              var endIdx = outIdx + maxBytesToWrite - 1;
              for (var i22 = 0; i22 < str.length; ++i22) {
                var u = str.codePointAt(i22);
                if (u <= 127) {
                  if (outIdx >= endIdx) break;
                  heap[outIdx++] = u;
                } else if (u <= 2047) {
                  if (outIdx + 1 >= endIdx) break;
                  heap[outIdx++] = 192 | u >> 6;
                  heap[outIdx++] = 128 | u & 63;
                } else if (u <= 65535) {
                  if (outIdx + 2 >= endIdx) break;
                  heap[outIdx++] = 224 | u >> 12;
                  heap[outIdx++] = 128 | u >> 6 & 63;
                  heap[outIdx++] = 128 | u & 63;
                } else {
                  if (outIdx + 3 >= endIdx) break;
                  heap[outIdx++] = 240 | u >> 18;
                  heap[outIdx++] = 128 | u >> 12 & 63;
                  heap[outIdx++] = 128 | u >> 6 & 63;
                  heap[outIdx++] = 128 | u & 63;
                  i22++;
                }
              }
              heap[outIdx] = 0;
              return outIdx - startIdx;
            }, "stringToUTF8Array");
            var stringToUTF8 = /* @__PURE__ */ __name((str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite), "stringToUTF8");
            var stackAlloc = /* @__PURE__ */ __name((sz) => __emscripten_stack_alloc(sz), "stackAlloc");
            var stringToUTF8OnStack = /* @__PURE__ */ __name((str) => {
              var size = lengthBytesUTF8(str) + 1;
              var ret = stackAlloc(size);
              stringToUTF8(str, ret, size);
              return ret;
            }, "stringToUTF8OnStack");
            var AsciiToString = /* @__PURE__ */ __name((ptr) => {
              var str = "";
              while (1) {
                var ch = HEAPU8[ptr++];
                if (!ch) return str;
                str += String.fromCharCode(ch);
              }
            }, "AsciiToString");
            var stringToUTF16 = /* @__PURE__ */ __name((str, outPtr, maxBytesToWrite) => {
              maxBytesToWrite ??= 2147483647;
              if (maxBytesToWrite < 2) return 0;
              maxBytesToWrite -= 2;
              var startPtr = outPtr;
              var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
              for (var i22 = 0; i22 < numCharsToWrite; ++i22) {
                var codeUnit = str.charCodeAt(i22);
                LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
                outPtr += 2;
              }
              LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
              return outPtr - startPtr;
            }, "stringToUTF16");
            LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
              /* little endian */
              ((x2) => x2),
              ((x2) => x2),
              void 0,
              ((x2) => x2)
            ] : [
              /* big endian */
              ((x2) => x2),
              ((x2) => ((x2 & 65280) << 8 | (x2 & 255) << 24) >> 16),
              void 0,
              ((x2) => x2 >> 24 & 255 | x2 >> 8 & 65280 | (x2 & 65280) << 8 | (x2 & 255) << 24)
            ];
            function LE_HEAP_UPDATE() {
              HEAPU16.unsigned = ((x2) => x2 & 65535);
              HEAPU32.unsigned = ((x2) => x2 >>> 0);
            }
            __name(LE_HEAP_UPDATE, "LE_HEAP_UPDATE");
            {
              initMemory();
              if (Module["noExitRuntime"]) noExitRuntime = Module["noExitRuntime"];
              if (Module["print"]) out = Module["print"];
              if (Module["printErr"]) err = Module["printErr"];
              if (Module["dynamicLibraries"]) dynamicLibraries = Module["dynamicLibraries"];
              if (Module["wasmBinary"]) wasmBinary = Module["wasmBinary"];
              if (Module["arguments"]) arguments_ = Module["arguments"];
              if (Module["thisProgram"]) thisProgram = Module["thisProgram"];
              if (Module["preInit"]) {
                if (typeof Module["preInit"] == "function") Module["preInit"] = [Module["preInit"]];
                while (Module["preInit"].length > 0) {
                  Module["preInit"].shift()();
                }
              }
            }
            Module["setValue"] = setValue;
            Module["getValue"] = getValue;
            Module["UTF8ToString"] = UTF8ToString;
            Module["stringToUTF8"] = stringToUTF8;
            Module["lengthBytesUTF8"] = lengthBytesUTF8;
            Module["AsciiToString"] = AsciiToString;
            Module["stringToUTF16"] = stringToUTF16;
            Module["loadWebAssemblyModule"] = loadWebAssemblyModule;
            Module["LE_HEAP_STORE_I64"] = LE_HEAP_STORE_I64;
            var ASM_CONSTS = {};
            var _malloc, _calloc, _realloc, _free, _ts_range_edit, _memcmp, _ts_language_symbol_count, _ts_language_state_count, _ts_language_abi_version, _ts_language_name, _ts_language_field_count, _ts_language_next_state, _ts_language_symbol_name, _ts_language_symbol_for_name, _strncmp, _strlen, _ts_language_symbol_type, _ts_language_field_name_for_id, _ts_lookahead_iterator_new, _ts_lookahead_iterator_delete, _ts_lookahead_iterator_reset_state, _ts_lookahead_iterator_reset, _ts_lookahead_iterator_next, _ts_lookahead_iterator_current_symbol, _ts_point_edit, _ts_parser_delete, _ts_parser_reset, _ts_parser_set_language, _ts_parser_set_included_ranges, _ts_query_new, _ts_query_delete, _iswspace, _iswalnum, _ts_query_copy, _ts_query_pattern_count, _ts_query_capture_count, _ts_query_string_count, _ts_query_capture_name_for_id, _ts_query_capture_quantifier_for_id, _ts_query_string_value_for_id, _ts_query_predicates_for_pattern, _ts_query_start_byte_for_pattern, _ts_query_end_byte_for_pattern, _ts_query_is_pattern_rooted, _ts_query_is_pattern_non_local, _ts_query_is_pattern_guaranteed_at_step, _ts_query_disable_capture, _ts_query_disable_pattern, _ts_tree_copy, _ts_tree_delete, _ts_init, _ts_parser_new_wasm, _ts_parser_enable_logger_wasm, _ts_parser_parse_wasm, _ts_parser_included_ranges_wasm, _ts_language_type_is_named_wasm, _ts_language_type_is_visible_wasm, _ts_language_metadata_wasm, _ts_language_supertypes_wasm, _ts_language_subtypes_wasm, _ts_tree_root_node_wasm, _ts_tree_root_node_with_offset_wasm, _ts_tree_edit_wasm, _ts_tree_included_ranges_wasm, _ts_tree_get_changed_ranges_wasm, _ts_tree_cursor_new_wasm, _ts_tree_cursor_copy_wasm, _ts_tree_cursor_delete_wasm, _ts_tree_cursor_reset_wasm, _ts_tree_cursor_reset_to_wasm, _ts_tree_cursor_goto_first_child_wasm, _ts_tree_cursor_goto_last_child_wasm, _ts_tree_cursor_goto_first_child_for_index_wasm, _ts_tree_cursor_goto_first_child_for_position_wasm, _ts_tree_cursor_goto_next_sibling_wasm, _ts_tree_cursor_goto_previous_sibling_wasm, _ts_tree_cursor_goto_descendant_wasm, _ts_tree_cursor_goto_parent_wasm, _ts_tree_cursor_current_node_type_id_wasm, _ts_tree_cursor_current_node_state_id_wasm, _ts_tree_cursor_current_node_is_named_wasm, _ts_tree_cursor_current_node_is_missing_wasm, _ts_tree_cursor_current_node_id_wasm, _ts_tree_cursor_start_position_wasm, _ts_tree_cursor_end_position_wasm, _ts_tree_cursor_start_index_wasm, _ts_tree_cursor_end_index_wasm, _ts_tree_cursor_current_field_id_wasm, _ts_tree_cursor_current_depth_wasm, _ts_tree_cursor_current_descendant_index_wasm, _ts_tree_cursor_current_node_wasm, _ts_node_symbol_wasm, _ts_node_field_name_for_child_wasm, _ts_node_field_name_for_named_child_wasm, _ts_node_children_by_field_id_wasm, _ts_node_first_child_for_byte_wasm, _ts_node_first_named_child_for_byte_wasm, _ts_node_grammar_symbol_wasm, _ts_node_child_count_wasm, _ts_node_named_child_count_wasm, _ts_node_child_wasm, _ts_node_named_child_wasm, _ts_node_child_by_field_id_wasm, _ts_node_next_sibling_wasm, _ts_node_prev_sibling_wasm, _ts_node_next_named_sibling_wasm, _ts_node_prev_named_sibling_wasm, _ts_node_descendant_count_wasm, _ts_node_parent_wasm, _ts_node_child_with_descendant_wasm, _ts_node_descendant_for_index_wasm, _ts_node_named_descendant_for_index_wasm, _ts_node_descendant_for_position_wasm, _ts_node_named_descendant_for_position_wasm, _ts_node_start_point_wasm, _ts_node_end_point_wasm, _ts_node_start_index_wasm, _ts_node_end_index_wasm, _ts_node_to_string_wasm, _ts_node_children_wasm, _ts_node_named_children_wasm, _ts_node_descendants_of_type_wasm, _ts_node_is_named_wasm, _ts_node_has_changes_wasm, _ts_node_has_error_wasm, _ts_node_is_error_wasm, _ts_node_is_missing_wasm, _ts_node_is_extra_wasm, _ts_node_parse_state_wasm, _ts_node_next_parse_state_wasm, _ts_query_matches_wasm, _ts_query_captures_wasm, _memset, _memcpy, _memmove, _iswalpha, _iswblank, _iswdigit, _iswlower, _iswpunct, _iswupper, _iswxdigit, _memchr, _strcmp, _strncat, _strncpy, _towlower, _towupper, _setThrew, __emscripten_stack_restore, __emscripten_stack_alloc, _emscripten_stack_get_current, ___wasm_apply_data_relocs;
            function assignWasmExports(wasmExports2) {
              Module["_malloc"] = _malloc = wasmExports2["malloc"];
              Module["_calloc"] = _calloc = wasmExports2["calloc"];
              Module["_realloc"] = _realloc = wasmExports2["realloc"];
              Module["_free"] = _free = wasmExports2["free"];
              Module["_ts_range_edit"] = _ts_range_edit = wasmExports2["ts_range_edit"];
              Module["_memcmp"] = _memcmp = wasmExports2["memcmp"];
              Module["_ts_language_symbol_count"] = _ts_language_symbol_count = wasmExports2["ts_language_symbol_count"];
              Module["_ts_language_state_count"] = _ts_language_state_count = wasmExports2["ts_language_state_count"];
              Module["_ts_language_abi_version"] = _ts_language_abi_version = wasmExports2["ts_language_abi_version"];
              Module["_ts_language_name"] = _ts_language_name = wasmExports2["ts_language_name"];
              Module["_ts_language_field_count"] = _ts_language_field_count = wasmExports2["ts_language_field_count"];
              Module["_ts_language_next_state"] = _ts_language_next_state = wasmExports2["ts_language_next_state"];
              Module["_ts_language_symbol_name"] = _ts_language_symbol_name = wasmExports2["ts_language_symbol_name"];
              Module["_ts_language_symbol_for_name"] = _ts_language_symbol_for_name = wasmExports2["ts_language_symbol_for_name"];
              Module["_strncmp"] = _strncmp = wasmExports2["strncmp"];
              Module["_strlen"] = _strlen = wasmExports2["strlen"];
              Module["_ts_language_symbol_type"] = _ts_language_symbol_type = wasmExports2["ts_language_symbol_type"];
              Module["_ts_language_field_name_for_id"] = _ts_language_field_name_for_id = wasmExports2["ts_language_field_name_for_id"];
              Module["_ts_lookahead_iterator_new"] = _ts_lookahead_iterator_new = wasmExports2["ts_lookahead_iterator_new"];
              Module["_ts_lookahead_iterator_delete"] = _ts_lookahead_iterator_delete = wasmExports2["ts_lookahead_iterator_delete"];
              Module["_ts_lookahead_iterator_reset_state"] = _ts_lookahead_iterator_reset_state = wasmExports2["ts_lookahead_iterator_reset_state"];
              Module["_ts_lookahead_iterator_reset"] = _ts_lookahead_iterator_reset = wasmExports2["ts_lookahead_iterator_reset"];
              Module["_ts_lookahead_iterator_next"] = _ts_lookahead_iterator_next = wasmExports2["ts_lookahead_iterator_next"];
              Module["_ts_lookahead_iterator_current_symbol"] = _ts_lookahead_iterator_current_symbol = wasmExports2["ts_lookahead_iterator_current_symbol"];
              Module["_ts_point_edit"] = _ts_point_edit = wasmExports2["ts_point_edit"];
              Module["_ts_parser_delete"] = _ts_parser_delete = wasmExports2["ts_parser_delete"];
              Module["_ts_parser_reset"] = _ts_parser_reset = wasmExports2["ts_parser_reset"];
              Module["_ts_parser_set_language"] = _ts_parser_set_language = wasmExports2["ts_parser_set_language"];
              Module["_ts_parser_set_included_ranges"] = _ts_parser_set_included_ranges = wasmExports2["ts_parser_set_included_ranges"];
              Module["_ts_query_new"] = _ts_query_new = wasmExports2["ts_query_new"];
              Module["_ts_query_delete"] = _ts_query_delete = wasmExports2["ts_query_delete"];
              Module["_iswspace"] = _iswspace = wasmExports2["iswspace"];
              Module["_iswalnum"] = _iswalnum = wasmExports2["iswalnum"];
              Module["_ts_query_copy"] = _ts_query_copy = wasmExports2["ts_query_copy"];
              Module["_ts_query_pattern_count"] = _ts_query_pattern_count = wasmExports2["ts_query_pattern_count"];
              Module["_ts_query_capture_count"] = _ts_query_capture_count = wasmExports2["ts_query_capture_count"];
              Module["_ts_query_string_count"] = _ts_query_string_count = wasmExports2["ts_query_string_count"];
              Module["_ts_query_capture_name_for_id"] = _ts_query_capture_name_for_id = wasmExports2["ts_query_capture_name_for_id"];
              Module["_ts_query_capture_quantifier_for_id"] = _ts_query_capture_quantifier_for_id = wasmExports2["ts_query_capture_quantifier_for_id"];
              Module["_ts_query_string_value_for_id"] = _ts_query_string_value_for_id = wasmExports2["ts_query_string_value_for_id"];
              Module["_ts_query_predicates_for_pattern"] = _ts_query_predicates_for_pattern = wasmExports2["ts_query_predicates_for_pattern"];
              Module["_ts_query_start_byte_for_pattern"] = _ts_query_start_byte_for_pattern = wasmExports2["ts_query_start_byte_for_pattern"];
              Module["_ts_query_end_byte_for_pattern"] = _ts_query_end_byte_for_pattern = wasmExports2["ts_query_end_byte_for_pattern"];
              Module["_ts_query_is_pattern_rooted"] = _ts_query_is_pattern_rooted = wasmExports2["ts_query_is_pattern_rooted"];
              Module["_ts_query_is_pattern_non_local"] = _ts_query_is_pattern_non_local = wasmExports2["ts_query_is_pattern_non_local"];
              Module["_ts_query_is_pattern_guaranteed_at_step"] = _ts_query_is_pattern_guaranteed_at_step = wasmExports2["ts_query_is_pattern_guaranteed_at_step"];
              Module["_ts_query_disable_capture"] = _ts_query_disable_capture = wasmExports2["ts_query_disable_capture"];
              Module["_ts_query_disable_pattern"] = _ts_query_disable_pattern = wasmExports2["ts_query_disable_pattern"];
              Module["_ts_tree_copy"] = _ts_tree_copy = wasmExports2["ts_tree_copy"];
              Module["_ts_tree_delete"] = _ts_tree_delete = wasmExports2["ts_tree_delete"];
              Module["_ts_init"] = _ts_init = wasmExports2["ts_init"];
              Module["_ts_parser_new_wasm"] = _ts_parser_new_wasm = wasmExports2["ts_parser_new_wasm"];
              Module["_ts_parser_enable_logger_wasm"] = _ts_parser_enable_logger_wasm = wasmExports2["ts_parser_enable_logger_wasm"];
              Module["_ts_parser_parse_wasm"] = _ts_parser_parse_wasm = wasmExports2["ts_parser_parse_wasm"];
              Module["_ts_parser_included_ranges_wasm"] = _ts_parser_included_ranges_wasm = wasmExports2["ts_parser_included_ranges_wasm"];
              Module["_ts_language_type_is_named_wasm"] = _ts_language_type_is_named_wasm = wasmExports2["ts_language_type_is_named_wasm"];
              Module["_ts_language_type_is_visible_wasm"] = _ts_language_type_is_visible_wasm = wasmExports2["ts_language_type_is_visible_wasm"];
              Module["_ts_language_metadata_wasm"] = _ts_language_metadata_wasm = wasmExports2["ts_language_metadata_wasm"];
              Module["_ts_language_supertypes_wasm"] = _ts_language_supertypes_wasm = wasmExports2["ts_language_supertypes_wasm"];
              Module["_ts_language_subtypes_wasm"] = _ts_language_subtypes_wasm = wasmExports2["ts_language_subtypes_wasm"];
              Module["_ts_tree_root_node_wasm"] = _ts_tree_root_node_wasm = wasmExports2["ts_tree_root_node_wasm"];
              Module["_ts_tree_root_node_with_offset_wasm"] = _ts_tree_root_node_with_offset_wasm = wasmExports2["ts_tree_root_node_with_offset_wasm"];
              Module["_ts_tree_edit_wasm"] = _ts_tree_edit_wasm = wasmExports2["ts_tree_edit_wasm"];
              Module["_ts_tree_included_ranges_wasm"] = _ts_tree_included_ranges_wasm = wasmExports2["ts_tree_included_ranges_wasm"];
              Module["_ts_tree_get_changed_ranges_wasm"] = _ts_tree_get_changed_ranges_wasm = wasmExports2["ts_tree_get_changed_ranges_wasm"];
              Module["_ts_tree_cursor_new_wasm"] = _ts_tree_cursor_new_wasm = wasmExports2["ts_tree_cursor_new_wasm"];
              Module["_ts_tree_cursor_copy_wasm"] = _ts_tree_cursor_copy_wasm = wasmExports2["ts_tree_cursor_copy_wasm"];
              Module["_ts_tree_cursor_delete_wasm"] = _ts_tree_cursor_delete_wasm = wasmExports2["ts_tree_cursor_delete_wasm"];
              Module["_ts_tree_cursor_reset_wasm"] = _ts_tree_cursor_reset_wasm = wasmExports2["ts_tree_cursor_reset_wasm"];
              Module["_ts_tree_cursor_reset_to_wasm"] = _ts_tree_cursor_reset_to_wasm = wasmExports2["ts_tree_cursor_reset_to_wasm"];
              Module["_ts_tree_cursor_goto_first_child_wasm"] = _ts_tree_cursor_goto_first_child_wasm = wasmExports2["ts_tree_cursor_goto_first_child_wasm"];
              Module["_ts_tree_cursor_goto_last_child_wasm"] = _ts_tree_cursor_goto_last_child_wasm = wasmExports2["ts_tree_cursor_goto_last_child_wasm"];
              Module["_ts_tree_cursor_goto_first_child_for_index_wasm"] = _ts_tree_cursor_goto_first_child_for_index_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_index_wasm"];
              Module["_ts_tree_cursor_goto_first_child_for_position_wasm"] = _ts_tree_cursor_goto_first_child_for_position_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_position_wasm"];
              Module["_ts_tree_cursor_goto_next_sibling_wasm"] = _ts_tree_cursor_goto_next_sibling_wasm = wasmExports2["ts_tree_cursor_goto_next_sibling_wasm"];
              Module["_ts_tree_cursor_goto_previous_sibling_wasm"] = _ts_tree_cursor_goto_previous_sibling_wasm = wasmExports2["ts_tree_cursor_goto_previous_sibling_wasm"];
              Module["_ts_tree_cursor_goto_descendant_wasm"] = _ts_tree_cursor_goto_descendant_wasm = wasmExports2["ts_tree_cursor_goto_descendant_wasm"];
              Module["_ts_tree_cursor_goto_parent_wasm"] = _ts_tree_cursor_goto_parent_wasm = wasmExports2["ts_tree_cursor_goto_parent_wasm"];
              Module["_ts_tree_cursor_current_node_type_id_wasm"] = _ts_tree_cursor_current_node_type_id_wasm = wasmExports2["ts_tree_cursor_current_node_type_id_wasm"];
              Module["_ts_tree_cursor_current_node_state_id_wasm"] = _ts_tree_cursor_current_node_state_id_wasm = wasmExports2["ts_tree_cursor_current_node_state_id_wasm"];
              Module["_ts_tree_cursor_current_node_is_named_wasm"] = _ts_tree_cursor_current_node_is_named_wasm = wasmExports2["ts_tree_cursor_current_node_is_named_wasm"];
              Module["_ts_tree_cursor_current_node_is_missing_wasm"] = _ts_tree_cursor_current_node_is_missing_wasm = wasmExports2["ts_tree_cursor_current_node_is_missing_wasm"];
              Module["_ts_tree_cursor_current_node_id_wasm"] = _ts_tree_cursor_current_node_id_wasm = wasmExports2["ts_tree_cursor_current_node_id_wasm"];
              Module["_ts_tree_cursor_start_position_wasm"] = _ts_tree_cursor_start_position_wasm = wasmExports2["ts_tree_cursor_start_position_wasm"];
              Module["_ts_tree_cursor_end_position_wasm"] = _ts_tree_cursor_end_position_wasm = wasmExports2["ts_tree_cursor_end_position_wasm"];
              Module["_ts_tree_cursor_start_index_wasm"] = _ts_tree_cursor_start_index_wasm = wasmExports2["ts_tree_cursor_start_index_wasm"];
              Module["_ts_tree_cursor_end_index_wasm"] = _ts_tree_cursor_end_index_wasm = wasmExports2["ts_tree_cursor_end_index_wasm"];
              Module["_ts_tree_cursor_current_field_id_wasm"] = _ts_tree_cursor_current_field_id_wasm = wasmExports2["ts_tree_cursor_current_field_id_wasm"];
              Module["_ts_tree_cursor_current_depth_wasm"] = _ts_tree_cursor_current_depth_wasm = wasmExports2["ts_tree_cursor_current_depth_wasm"];
              Module["_ts_tree_cursor_current_descendant_index_wasm"] = _ts_tree_cursor_current_descendant_index_wasm = wasmExports2["ts_tree_cursor_current_descendant_index_wasm"];
              Module["_ts_tree_cursor_current_node_wasm"] = _ts_tree_cursor_current_node_wasm = wasmExports2["ts_tree_cursor_current_node_wasm"];
              Module["_ts_node_symbol_wasm"] = _ts_node_symbol_wasm = wasmExports2["ts_node_symbol_wasm"];
              Module["_ts_node_field_name_for_child_wasm"] = _ts_node_field_name_for_child_wasm = wasmExports2["ts_node_field_name_for_child_wasm"];
              Module["_ts_node_field_name_for_named_child_wasm"] = _ts_node_field_name_for_named_child_wasm = wasmExports2["ts_node_field_name_for_named_child_wasm"];
              Module["_ts_node_children_by_field_id_wasm"] = _ts_node_children_by_field_id_wasm = wasmExports2["ts_node_children_by_field_id_wasm"];
              Module["_ts_node_first_child_for_byte_wasm"] = _ts_node_first_child_for_byte_wasm = wasmExports2["ts_node_first_child_for_byte_wasm"];
              Module["_ts_node_first_named_child_for_byte_wasm"] = _ts_node_first_named_child_for_byte_wasm = wasmExports2["ts_node_first_named_child_for_byte_wasm"];
              Module["_ts_node_grammar_symbol_wasm"] = _ts_node_grammar_symbol_wasm = wasmExports2["ts_node_grammar_symbol_wasm"];
              Module["_ts_node_child_count_wasm"] = _ts_node_child_count_wasm = wasmExports2["ts_node_child_count_wasm"];
              Module["_ts_node_named_child_count_wasm"] = _ts_node_named_child_count_wasm = wasmExports2["ts_node_named_child_count_wasm"];
              Module["_ts_node_child_wasm"] = _ts_node_child_wasm = wasmExports2["ts_node_child_wasm"];
              Module["_ts_node_named_child_wasm"] = _ts_node_named_child_wasm = wasmExports2["ts_node_named_child_wasm"];
              Module["_ts_node_child_by_field_id_wasm"] = _ts_node_child_by_field_id_wasm = wasmExports2["ts_node_child_by_field_id_wasm"];
              Module["_ts_node_next_sibling_wasm"] = _ts_node_next_sibling_wasm = wasmExports2["ts_node_next_sibling_wasm"];
              Module["_ts_node_prev_sibling_wasm"] = _ts_node_prev_sibling_wasm = wasmExports2["ts_node_prev_sibling_wasm"];
              Module["_ts_node_next_named_sibling_wasm"] = _ts_node_next_named_sibling_wasm = wasmExports2["ts_node_next_named_sibling_wasm"];
              Module["_ts_node_prev_named_sibling_wasm"] = _ts_node_prev_named_sibling_wasm = wasmExports2["ts_node_prev_named_sibling_wasm"];
              Module["_ts_node_descendant_count_wasm"] = _ts_node_descendant_count_wasm = wasmExports2["ts_node_descendant_count_wasm"];
              Module["_ts_node_parent_wasm"] = _ts_node_parent_wasm = wasmExports2["ts_node_parent_wasm"];
              Module["_ts_node_child_with_descendant_wasm"] = _ts_node_child_with_descendant_wasm = wasmExports2["ts_node_child_with_descendant_wasm"];
              Module["_ts_node_descendant_for_index_wasm"] = _ts_node_descendant_for_index_wasm = wasmExports2["ts_node_descendant_for_index_wasm"];
              Module["_ts_node_named_descendant_for_index_wasm"] = _ts_node_named_descendant_for_index_wasm = wasmExports2["ts_node_named_descendant_for_index_wasm"];
              Module["_ts_node_descendant_for_position_wasm"] = _ts_node_descendant_for_position_wasm = wasmExports2["ts_node_descendant_for_position_wasm"];
              Module["_ts_node_named_descendant_for_position_wasm"] = _ts_node_named_descendant_for_position_wasm = wasmExports2["ts_node_named_descendant_for_position_wasm"];
              Module["_ts_node_start_point_wasm"] = _ts_node_start_point_wasm = wasmExports2["ts_node_start_point_wasm"];
              Module["_ts_node_end_point_wasm"] = _ts_node_end_point_wasm = wasmExports2["ts_node_end_point_wasm"];
              Module["_ts_node_start_index_wasm"] = _ts_node_start_index_wasm = wasmExports2["ts_node_start_index_wasm"];
              Module["_ts_node_end_index_wasm"] = _ts_node_end_index_wasm = wasmExports2["ts_node_end_index_wasm"];
              Module["_ts_node_to_string_wasm"] = _ts_node_to_string_wasm = wasmExports2["ts_node_to_string_wasm"];
              Module["_ts_node_children_wasm"] = _ts_node_children_wasm = wasmExports2["ts_node_children_wasm"];
              Module["_ts_node_named_children_wasm"] = _ts_node_named_children_wasm = wasmExports2["ts_node_named_children_wasm"];
              Module["_ts_node_descendants_of_type_wasm"] = _ts_node_descendants_of_type_wasm = wasmExports2["ts_node_descendants_of_type_wasm"];
              Module["_ts_node_is_named_wasm"] = _ts_node_is_named_wasm = wasmExports2["ts_node_is_named_wasm"];
              Module["_ts_node_has_changes_wasm"] = _ts_node_has_changes_wasm = wasmExports2["ts_node_has_changes_wasm"];
              Module["_ts_node_has_error_wasm"] = _ts_node_has_error_wasm = wasmExports2["ts_node_has_error_wasm"];
              Module["_ts_node_is_error_wasm"] = _ts_node_is_error_wasm = wasmExports2["ts_node_is_error_wasm"];
              Module["_ts_node_is_missing_wasm"] = _ts_node_is_missing_wasm = wasmExports2["ts_node_is_missing_wasm"];
              Module["_ts_node_is_extra_wasm"] = _ts_node_is_extra_wasm = wasmExports2["ts_node_is_extra_wasm"];
              Module["_ts_node_parse_state_wasm"] = _ts_node_parse_state_wasm = wasmExports2["ts_node_parse_state_wasm"];
              Module["_ts_node_next_parse_state_wasm"] = _ts_node_next_parse_state_wasm = wasmExports2["ts_node_next_parse_state_wasm"];
              Module["_ts_query_matches_wasm"] = _ts_query_matches_wasm = wasmExports2["ts_query_matches_wasm"];
              Module["_ts_query_captures_wasm"] = _ts_query_captures_wasm = wasmExports2["ts_query_captures_wasm"];
              Module["_memset"] = _memset = wasmExports2["memset"];
              Module["_memcpy"] = _memcpy = wasmExports2["memcpy"];
              Module["_memmove"] = _memmove = wasmExports2["memmove"];
              Module["_iswalpha"] = _iswalpha = wasmExports2["iswalpha"];
              Module["_iswblank"] = _iswblank = wasmExports2["iswblank"];
              Module["_iswdigit"] = _iswdigit = wasmExports2["iswdigit"];
              Module["_iswlower"] = _iswlower = wasmExports2["iswlower"];
              Module["_iswpunct"] = _iswpunct = wasmExports2["iswpunct"];
              Module["_iswupper"] = _iswupper = wasmExports2["iswupper"];
              Module["_iswxdigit"] = _iswxdigit = wasmExports2["iswxdigit"];
              Module["_memchr"] = _memchr = wasmExports2["memchr"];
              Module["_strcmp"] = _strcmp = wasmExports2["strcmp"];
              Module["_strncat"] = _strncat = wasmExports2["strncat"];
              Module["_strncpy"] = _strncpy = wasmExports2["strncpy"];
              Module["_towlower"] = _towlower = wasmExports2["towlower"];
              Module["_towupper"] = _towupper = wasmExports2["towupper"];
              _setThrew = wasmExports2["setThrew"];
              __emscripten_stack_restore = wasmExports2["_emscripten_stack_restore"];
              __emscripten_stack_alloc = wasmExports2["_emscripten_stack_alloc"];
              _emscripten_stack_get_current = wasmExports2["emscripten_stack_get_current"];
              ___wasm_apply_data_relocs = wasmExports2["__wasm_apply_data_relocs"];
            }
            __name(assignWasmExports, "assignWasmExports");
            var wasmImports = {
              /** @export */
              __heap_base: ___heap_base,
              /** @export */
              __indirect_function_table: wasmTable,
              /** @export */
              __memory_base: ___memory_base,
              /** @export */
              __stack_high: ___stack_high,
              /** @export */
              __stack_low: ___stack_low,
              /** @export */
              __stack_pointer: ___stack_pointer,
              /** @export */
              __table_base: ___table_base,
              /** @export */
              _abort_js: __abort_js,
              /** @export */
              emscripten_resize_heap: _emscripten_resize_heap,
              /** @export */
              fd_close: _fd_close,
              /** @export */
              fd_seek: _fd_seek,
              /** @export */
              fd_write: _fd_write,
              /** @export */
              memory: wasmMemory,
              /** @export */
              tree_sitter_log_callback: _tree_sitter_log_callback,
              /** @export */
              tree_sitter_parse_callback: _tree_sitter_parse_callback,
              /** @export */
              tree_sitter_progress_callback: _tree_sitter_progress_callback,
              /** @export */
              tree_sitter_query_progress_callback: _tree_sitter_query_progress_callback
            };
            function callMain(args2 = []) {
              var entryFunction = resolveGlobalSymbol("main").sym;
              if (!entryFunction) return;
              args2.unshift(thisProgram);
              var argc = args2.length;
              var argv = stackAlloc((argc + 1) * 4);
              var argv_ptr = argv;
              args2.forEach((arg) => {
                LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, stringToUTF8OnStack(arg));
                argv_ptr += 4;
              });
              LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, 0);
              try {
                var ret = entryFunction(argc, argv);
                exitJS(
                  ret,
                  /* implicit = */
                  true
                );
                return ret;
              } catch (e) {
                return handleException(e);
              }
            }
            __name(callMain, "callMain");
            function run(args2 = arguments_) {
              if (runDependencies > 0) {
                dependenciesFulfilled = run;
                return;
              }
              preRun();
              if (runDependencies > 0) {
                dependenciesFulfilled = run;
                return;
              }
              function doRun() {
                Module["calledRun"] = true;
                if (ABORT) return;
                initRuntime();
                preMain();
                readyPromiseResolve?.(Module);
                Module["onRuntimeInitialized"]?.();
                var noInitialRun = Module["noInitialRun"] || false;
                if (!noInitialRun) callMain(args2);
                postRun();
              }
              __name(doRun, "doRun");
              if (Module["setStatus"]) {
                Module["setStatus"]("Running...");
                setTimeout(() => {
                  setTimeout(() => Module["setStatus"](""), 1);
                  doRun();
                }, 1);
              } else {
                doRun();
              }
            }
            __name(run, "run");
            var wasmExports;
            wasmExports = await createWasm();
            run();
            if (runtimeInitialized) {
              moduleRtn = Module;
            } else {
              moduleRtn = new Promise((resolve, reject) => {
                readyPromiseResolve = resolve;
                readyPromiseReject = reject;
              });
            }
            return moduleRtn;
          };
        })();
        if (typeof exports === "object" && typeof module === "object") {
          module.exports = Module;
          module.exports.default = Module;
        } else if (typeof define === "function" && define["amd"])
          define([], () => Module);
      }
    });
    var index_exports = {};
    __export(index_exports, {
      CaptureQuantifier: () => CaptureQuantifier,
      Edit: () => Edit,
      LANGUAGE_VERSION: () => LANGUAGE_VERSION,
      Language: () => Language,
      LookaheadIterator: () => LookaheadIterator,
      MIN_COMPATIBLE_VERSION: () => MIN_COMPATIBLE_VERSION,
      Node: () => Node,
      Parser: () => Parser,
      Query: () => Query,
      Tree: () => Tree,
      TreeCursor: () => TreeCursor
    });
    module.exports = __toCommonJS(index_exports);
    var Edit = class {
      static {
        __name(this, "Edit");
      }
      /** The start position of the change. */
      startPosition;
      /** The end position of the change before the edit. */
      oldEndPosition;
      /** The end position of the change after the edit. */
      newEndPosition;
      /** The start index of the change. */
      startIndex;
      /** The end index of the change before the edit. */
      oldEndIndex;
      /** The end index of the change after the edit. */
      newEndIndex;
      constructor({
        startIndex,
        oldEndIndex,
        newEndIndex,
        startPosition,
        oldEndPosition,
        newEndPosition
      }) {
        this.startIndex = startIndex >>> 0;
        this.oldEndIndex = oldEndIndex >>> 0;
        this.newEndIndex = newEndIndex >>> 0;
        this.startPosition = startPosition;
        this.oldEndPosition = oldEndPosition;
        this.newEndPosition = newEndPosition;
      }
      /**
       * Edit a point and index to keep it in-sync with source code that has been edited.
       *
       * This function updates a single point's byte offset and row/column position
       * based on an edit operation. This is useful for editing points without
       * requiring a tree or node instance.
       */
      editPoint(point, index2) {
        let newIndex = index2;
        const newPoint = { ...point };
        if (index2 >= this.oldEndIndex) {
          newIndex = this.newEndIndex + (index2 - this.oldEndIndex);
          const originalRow = point.row;
          newPoint.row = this.newEndPosition.row + (point.row - this.oldEndPosition.row);
          newPoint.column = originalRow === this.oldEndPosition.row ? this.newEndPosition.column + (point.column - this.oldEndPosition.column) : point.column;
        } else if (index2 > this.startIndex) {
          newIndex = this.newEndIndex;
          newPoint.row = this.newEndPosition.row;
          newPoint.column = this.newEndPosition.column;
        }
        return { point: newPoint, index: newIndex };
      }
      /**
       * Edit a range to keep it in-sync with source code that has been edited.
       *
       * This function updates a range's start and end positions based on an edit
       * operation. This is useful for editing ranges without requiring a tree
       * or node instance.
       */
      editRange(range2) {
        const newRange = {
          startIndex: range2.startIndex,
          startPosition: { ...range2.startPosition },
          endIndex: range2.endIndex,
          endPosition: { ...range2.endPosition }
        };
        if (range2.endIndex >= this.oldEndIndex) {
          if (range2.endIndex !== Number.MAX_SAFE_INTEGER) {
            newRange.endIndex = this.newEndIndex + (range2.endIndex - this.oldEndIndex);
            newRange.endPosition = {
              row: this.newEndPosition.row + (range2.endPosition.row - this.oldEndPosition.row),
              column: range2.endPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range2.endPosition.column - this.oldEndPosition.column) : range2.endPosition.column
            };
            if (newRange.endIndex < this.newEndIndex) {
              newRange.endIndex = Number.MAX_SAFE_INTEGER;
              newRange.endPosition = { row: Number.MAX_SAFE_INTEGER, column: Number.MAX_SAFE_INTEGER };
            }
          }
        } else if (range2.endIndex > this.startIndex) {
          newRange.endIndex = this.startIndex;
          newRange.endPosition = { ...this.startPosition };
        }
        if (range2.startIndex >= this.oldEndIndex) {
          newRange.startIndex = this.newEndIndex + (range2.startIndex - this.oldEndIndex);
          newRange.startPosition = {
            row: this.newEndPosition.row + (range2.startPosition.row - this.oldEndPosition.row),
            column: range2.startPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range2.startPosition.column - this.oldEndPosition.column) : range2.startPosition.column
          };
          if (newRange.startIndex < this.newEndIndex) {
            newRange.startIndex = Number.MAX_SAFE_INTEGER;
            newRange.startPosition = { row: Number.MAX_SAFE_INTEGER, column: Number.MAX_SAFE_INTEGER };
          }
        } else if (range2.startIndex > this.startIndex) {
          newRange.startIndex = this.startIndex;
          newRange.startPosition = { ...this.startPosition };
        }
        return newRange;
      }
    };
    var SIZE_OF_SHORT = 2;
    var SIZE_OF_INT = 4;
    var SIZE_OF_CURSOR = 4 * SIZE_OF_INT;
    var SIZE_OF_NODE = 5 * SIZE_OF_INT;
    var SIZE_OF_POINT = 2 * SIZE_OF_INT;
    var SIZE_OF_RANGE = 2 * SIZE_OF_INT + 2 * SIZE_OF_POINT;
    var ZERO_POINT = { row: 0, column: 0 };
    var INTERNAL = /* @__PURE__ */ Symbol("INTERNAL");
    function assertInternal(x2) {
      if (x2 !== INTERNAL) throw new Error("Illegal constructor");
    }
    __name(assertInternal, "assertInternal");
    function isPoint(point) {
      return !!point && typeof point.row === "number" && typeof point.column === "number";
    }
    __name(isPoint, "isPoint");
    function setModule(module2) {
      C = module2;
    }
    __name(setModule, "setModule");
    var C;
    function newFinalizer(handler) {
      try {
        return new FinalizationRegistry(handler);
      } catch (e) {
        console.error("Unsupported FinalizationRegistry:", e);
        return;
      }
    }
    __name(newFinalizer, "newFinalizer");
    var finalizer = newFinalizer((address) => {
      C._ts_lookahead_iterator_delete(address);
    });
    var LookaheadIterator = class {
      static {
        __name(this, "LookaheadIterator");
      }
      /** @internal */
      [0] = 0;
      // Internal handle for Wasm
      /** @internal */
      language;
      /** @internal */
      positioned = false;
      /** @internal */
      constructor(internal, address, language) {
        assertInternal(internal);
        this[0] = address;
        this.language = language;
        finalizer?.register(this, address, this);
      }
      /**
       * Get the current symbol of the lookahead iterator.
       *
       * Returns `null` if the iterator is not positioned on a symbol:
       *
       * - Before the first iteration step
       * - After the iterator is exhausted
       * - After a {@link reset} or {@link resetState} call
       */
      get currentTypeId() {
        return this.positioned ? C._ts_lookahead_iterator_current_symbol(this[0]) : null;
      }
      /**
       * Get the current symbol name of the lookahead iterator.
       *
       * Returns `null` if the iterator is not positioned on a symbol.
       */
      get currentType() {
        const id = this.currentTypeId;
        if (id === null) return null;
        return this.language.types[id] ?? C.UTF8ToString(C._ts_language_symbol_name(this.language[0], id));
      }
      /** Delete the lookahead iterator, freeing its resources. */
      delete() {
        finalizer?.unregister(this);
        C._ts_lookahead_iterator_delete(this[0]);
        this[0] = 0;
      }
      /**
       * Reset the lookahead iterator.
       *
       * This returns `true` if the language was set successfully and `false`
       * otherwise.
       */
      reset(language, stateId) {
        if (C._ts_lookahead_iterator_reset(this[0], language[0], stateId)) {
          this.language = language;
          this.positioned = false;
          return true;
        }
        return false;
      }
      /**
       * Reset the lookahead iterator to another state.
       *
       * This returns `true` if the iterator was reset to the given state and
       * `false` otherwise.
       */
      resetState(stateId) {
        if (!C._ts_lookahead_iterator_reset_state(this[0], stateId)) return false;
        this.positioned = false;
        return true;
      }
      /**
       * Returns an iterator that iterates over the symbols of the lookahead iterator.
       *
       * The iterator will yield the current symbol name as a string for each step
       * until there are no more symbols to iterate over.
       */
      [Symbol.iterator]() {
        return {
          next: /* @__PURE__ */ __name(() => {
            this.positioned = Boolean(C._ts_lookahead_iterator_next(this[0]));
            const value = this.currentType;
            return value === null ? { done: true, value: "" } : { done: false, value };
          }, "next")
        };
      }
    };
    function getText(tree2, startIndex, endIndex, startPosition) {
      const length = endIndex - startIndex;
      let result = tree2.textCallback(startIndex, startPosition);
      if (result) {
        startIndex += result.length;
        while (startIndex < endIndex) {
          const string3 = tree2.textCallback(startIndex, startPosition);
          if (string3 && string3.length > 0) {
            startIndex += string3.length;
            result += string3;
          } else {
            break;
          }
        }
        if (startIndex > endIndex) {
          result = result.slice(0, length);
        }
      }
      return result ?? "";
    }
    __name(getText, "getText");
    var finalizer2 = newFinalizer((address) => {
      C._ts_tree_delete(address);
    });
    var Tree = class _Tree {
      static {
        __name(this, "Tree");
      }
      /** @internal */
      [0] = 0;
      // Internal handle for Wasm
      /** @internal */
      textCallback;
      /** The language that was used to parse the syntax tree. */
      language;
      /** @internal */
      constructor(internal, address, language, textCallback) {
        assertInternal(internal);
        this[0] = address;
        this.language = language;
        this.textCallback = textCallback;
        finalizer2?.register(this, address, this);
      }
      /** Create a shallow copy of the syntax tree. This is very fast. */
      copy() {
        const address = C._ts_tree_copy(this[0]);
        return new _Tree(INTERNAL, address, this.language, this.textCallback);
      }
      /** Delete the syntax tree, freeing its resources. */
      delete() {
        finalizer2?.unregister(this);
        C._ts_tree_delete(this[0]);
        this[0] = 0;
      }
      /** Get the root node of the syntax tree. */
      get rootNode() {
        C._ts_tree_root_node_wasm(this[0]);
        return unmarshalNode(this);
      }
      /**
       * Get the root node of the syntax tree, but with its position shifted
       * forward by the given offset.
       */
      rootNodeWithOffset(offsetBytes, offsetExtent) {
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, offsetBytes, "i32");
        marshalPoint(address + SIZE_OF_INT, offsetExtent);
        C._ts_tree_root_node_with_offset_wasm(this[0]);
        return unmarshalNode(this);
      }
      /**
       * Edit the syntax tree to keep it in sync with source code that has been
       * edited.
       *
       * You must describe the edit both in terms of byte offsets and in terms of
       * row/column coordinates.
       */
      edit(edit) {
        marshalEdit(edit);
        C._ts_tree_edit_wasm(this[0]);
      }
      /** Create a new {@link TreeCursor} starting from the root of the tree. */
      walk() {
        return this.rootNode.walk();
      }
      /**
       * Compare this old edited syntax tree to a new syntax tree representing
       * the same document, returning a sequence of ranges whose syntactic
       * structure has changed.
       *
       * For this to work correctly, this syntax tree must have been edited such
       * that its ranges match up to the new tree. Generally, you'll want to
       * call this method right after calling one of the [`Parser::parse`]
       * functions. Call it on the old tree that was passed to parse, and
       * pass the new tree that was returned from `parse`.
       */
      getChangedRanges(other) {
        if (!(other instanceof _Tree)) {
          throw new TypeError("Argument must be a Tree");
        }
        C._ts_tree_get_changed_ranges_wasm(this[0], other[0]);
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(count2);
        if (count2 > 0) {
          let address = buffer2;
          for (let i22 = 0; i22 < count2; i22++) {
            result[i22] = unmarshalRange(address);
            address += SIZE_OF_RANGE;
          }
          C._free(buffer2);
        }
        return result;
      }
      /** Get the included ranges that were used to parse the syntax tree. */
      getIncludedRanges() {
        C._ts_tree_included_ranges_wasm(this[0]);
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(count2);
        if (count2 > 0) {
          let address = buffer2;
          for (let i22 = 0; i22 < count2; i22++) {
            result[i22] = unmarshalRange(address);
            address += SIZE_OF_RANGE;
          }
          C._free(buffer2);
        }
        return result;
      }
    };
    var finalizer3 = newFinalizer((handles) => {
      marshalTreeCursor({ handles });
      C._ts_tree_cursor_delete_wasm(0);
    });
    var TreeCursor = class _TreeCursor {
      static {
        __name(this, "TreeCursor");
      }
      /** @internal */
      handles = [0, 0, 0, 0];
      // Internal handles for Wasm, shared with the finalizer.
      /** @internal */
      tree;
      /** @internal */
      constructor(internal, tree2) {
        assertInternal(internal);
        this.tree = tree2;
        unmarshalTreeCursor(this);
        finalizer3?.register(this, this.handles, this);
      }
      /** Creates a deep copy of the tree cursor. This allocates new memory. */
      copy() {
        marshalTreeCursor(this);
        C._ts_tree_cursor_copy_wasm(this.tree[0]);
        return new _TreeCursor(INTERNAL, this.tree);
      }
      /** Delete the tree cursor, freeing its resources. */
      delete() {
        finalizer3?.unregister(this);
        marshalTreeCursor(this);
        C._ts_tree_cursor_delete_wasm(this.tree[0]);
        this.handles.fill(0);
      }
      /** Get the tree cursor's current {@link Node}. */
      get currentNode() {
        marshalTreeCursor(this);
        C._ts_tree_cursor_current_node_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /**
       * Get the numerical field id of this tree cursor's current node.
       *
       * See also {@link TreeCursor#currentFieldName}.
       */
      get currentFieldId() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_field_id_wasm(this.tree[0]);
      }
      /** Get the field name of this tree cursor's current node. */
      get currentFieldName() {
        return this.tree.language.fields[this.currentFieldId];
      }
      /**
       * Get the depth of the cursor's current node relative to the original
       * node that the cursor was constructed with.
       */
      get currentDepth() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_depth_wasm(this.tree[0]);
      }
      /**
       * Get the index of the cursor's current node out of all of the
       * descendants of the original node that the cursor was constructed with.
       */
      get currentDescendantIndex() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_descendant_index_wasm(this.tree[0]);
      }
      /** Get the type of the cursor's current node. */
      get nodeType() {
        return this.tree.language.types[this.nodeTypeId] || "ERROR";
      }
      /** Get the type id of the cursor's current node. */
      get nodeTypeId() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_node_type_id_wasm(this.tree[0]);
      }
      /** Get the state id of the cursor's current node. */
      get nodeStateId() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_node_state_id_wasm(this.tree[0]);
      }
      /** Get the id of the cursor's current node. */
      get nodeId() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_node_id_wasm(this.tree[0]);
      }
      /**
       * Check if the cursor's current node is *named*.
       *
       * Named nodes correspond to named rules in the grammar, whereas
       * *anonymous* nodes correspond to string literals in the grammar.
       */
      get nodeIsNamed() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_node_is_named_wasm(this.tree[0]) === 1;
      }
      /**
       * Check if the cursor's current node is *missing*.
       *
       * Missing nodes are inserted by the parser in order to recover from
       * certain kinds of syntax errors.
       */
      get nodeIsMissing() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_current_node_is_missing_wasm(this.tree[0]) === 1;
      }
      /** Get the string content of the cursor's current node. */
      get nodeText() {
        marshalTreeCursor(this);
        const startIndex = C._ts_tree_cursor_start_index_wasm(this.tree[0]);
        const endIndex = C._ts_tree_cursor_end_index_wasm(this.tree[0]);
        C._ts_tree_cursor_start_position_wasm(this.tree[0]);
        const startPosition = unmarshalPoint(TRANSFER_BUFFER);
        return getText(this.tree, startIndex, endIndex, startPosition);
      }
      /** Get the start position of the cursor's current node. */
      get startPosition() {
        marshalTreeCursor(this);
        C._ts_tree_cursor_start_position_wasm(this.tree[0]);
        return unmarshalPoint(TRANSFER_BUFFER);
      }
      /** Get the end position of the cursor's current node. */
      get endPosition() {
        marshalTreeCursor(this);
        C._ts_tree_cursor_end_position_wasm(this.tree[0]);
        return unmarshalPoint(TRANSFER_BUFFER);
      }
      /** Get the start index of the cursor's current node. */
      get startIndex() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_start_index_wasm(this.tree[0]);
      }
      /** Get the end index of the cursor's current node. */
      get endIndex() {
        marshalTreeCursor(this);
        return C._ts_tree_cursor_end_index_wasm(this.tree[0]);
      }
      /**
       * Move this cursor to the first child of its current node.
       *
       * This returns `true` if the cursor successfully moved, and returns
       * `false` if there were no children.
       */
      gotoFirstChild() {
        marshalTreeCursor(this);
        const result = C._ts_tree_cursor_goto_first_child_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Move this cursor to the last child of its current node.
       *
       * This returns `true` if the cursor successfully moved, and returns
       * `false` if there were no children.
       *
       * Note that this function may be slower than
       * {@link TreeCursor#gotoFirstChild} because it needs to
       * iterate through all the children to compute the child's position.
       */
      gotoLastChild() {
        marshalTreeCursor(this);
        const result = C._ts_tree_cursor_goto_last_child_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Move this cursor to the parent of its current node.
       *
       * This returns `true` if the cursor successfully moved, and returns
       * `false` if there was no parent node (the cursor was already on the
       * root node).
       *
       * Note that the node the cursor was constructed with is considered the root
       * of the cursor, and the cursor cannot walk outside this node.
       */
      gotoParent() {
        marshalTreeCursor(this);
        const result = C._ts_tree_cursor_goto_parent_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Move this cursor to the next sibling of its current node.
       *
       * This returns `true` if the cursor successfully moved, and returns
       * `false` if there was no next sibling node.
       *
       * Note that the node the cursor was constructed with is considered the root
       * of the cursor, and the cursor cannot walk outside this node.
       */
      gotoNextSibling() {
        marshalTreeCursor(this);
        const result = C._ts_tree_cursor_goto_next_sibling_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Move this cursor to the previous sibling of its current node.
       *
       * This returns `true` if the cursor successfully moved, and returns
       * `false` if there was no previous sibling node.
       *
       * Note that this function may be slower than
       * {@link TreeCursor#gotoNextSibling} due to how node
       * positions are stored. In the worst case, this will need to iterate
       * through all the children up to the previous sibling node to recalculate
       * its position. Also note that the node the cursor was constructed with is
       * considered the root of the cursor, and the cursor cannot walk outside this node.
       */
      gotoPreviousSibling() {
        marshalTreeCursor(this);
        const result = C._ts_tree_cursor_goto_previous_sibling_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Move the cursor to the node that is the nth descendant of
       * the original node that the cursor was constructed with, where
       * zero represents the original node itself.
       */
      gotoDescendant(goalDescendantIndex) {
        marshalTreeCursor(this);
        C._ts_tree_cursor_goto_descendant_wasm(this.tree[0], goalDescendantIndex);
        unmarshalTreeCursor(this);
      }
      /**
       * Move this cursor to the first child of its current node that contains or
       * starts after the given byte offset.
       *
       * This returns `true` if the cursor successfully moved to a child node, and returns
       * `false` if no such child was found.
       */
      gotoFirstChildForIndex(goalIndex) {
        marshalTreeCursor(this);
        C.setValue(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalIndex, "i32");
        const result = C._ts_tree_cursor_goto_first_child_for_index_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Move this cursor to the first child of its current node that contains or
       * starts after the given position.
       *
       * This returns `true` if the cursor successfully moved to a child node, and returns
       * `false` if no such child was found.
       */
      gotoFirstChildForPosition(goalPosition) {
        marshalTreeCursor(this);
        marshalPoint(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalPosition);
        const result = C._ts_tree_cursor_goto_first_child_for_position_wasm(this.tree[0]);
        unmarshalTreeCursor(this);
        return result === 1;
      }
      /**
       * Re-initialize this tree cursor to start at the original node that the
       * cursor was constructed with.
       */
      reset(node) {
        marshalNode(node);
        marshalTreeCursor(this, TRANSFER_BUFFER + SIZE_OF_NODE);
        C._ts_tree_cursor_reset_wasm(node.tree[0]);
        unmarshalTreeCursor(this);
        this.tree = node.tree;
      }
      /**
       * Re-initialize a tree cursor to the same position as another cursor.
       *
       * Unlike {@link TreeCursor#reset}, this will not lose parent
       * information and allows reusing already created cursors.
       */
      resetTo(cursor) {
        marshalTreeCursor(this, TRANSFER_BUFFER);
        marshalTreeCursor(cursor, TRANSFER_BUFFER + SIZE_OF_CURSOR);
        C._ts_tree_cursor_reset_to_wasm(this.tree[0], cursor.tree[0]);
        unmarshalTreeCursor(this);
        this.tree = cursor.tree;
      }
    };
    var Node = class {
      static {
        __name(this, "Node");
      }
      /** @internal */
      // @ts-expect-error: never read
      [0] = 0;
      // Internal handle for Wasm
      /** @internal */
      _children;
      /** @internal */
      _namedChildren;
      /** @internal */
      constructor(internal, {
        id,
        tree: tree2,
        startIndex,
        startPosition,
        other
      }) {
        assertInternal(internal);
        this[0] = other;
        this.id = id;
        this.tree = tree2;
        this.startIndex = startIndex;
        this.startPosition = startPosition;
      }
      /**
       * The numeric id for this node that is unique.
       *
       * Within a given syntax tree, no two nodes have the same id. However:
       *
       * * If a new tree is created based on an older tree, and a node from the old tree is reused in
       *   the process, then that node will have the same id in both trees.
       *
       * * A node not marked as having changes does not guarantee it was reused.
       *
       * * If a node is marked as having changed in the old tree, it will not be reused.
       */
      id;
      /** The byte index where this node starts. */
      startIndex;
      /** The position where this node starts. */
      startPosition;
      /** The tree that this node belongs to. */
      tree;
      /** Get this node's type as a numerical id. */
      get typeId() {
        marshalNode(this);
        return C._ts_node_symbol_wasm(this.tree[0]);
      }
      /**
       * Get the node's type as a numerical id as it appears in the grammar,
       * ignoring aliases.
       */
      get grammarId() {
        marshalNode(this);
        return C._ts_node_grammar_symbol_wasm(this.tree[0]);
      }
      /** Get this node's type as a string. */
      get type() {
        return this.tree.language.types[this.typeId] || "ERROR";
      }
      /**
       * Get this node's symbol name as it appears in the grammar, ignoring
       * aliases as a string.
       */
      get grammarType() {
        return this.tree.language.types[this.grammarId] || "ERROR";
      }
      /**
       * Check if this node is *named*.
       *
       * Named nodes correspond to named rules in the grammar, whereas
       * *anonymous* nodes correspond to string literals in the grammar.
       */
      get isNamed() {
        marshalNode(this);
        return C._ts_node_is_named_wasm(this.tree[0]) === 1;
      }
      /**
       * Check if this node is *extra*.
       *
       * Extra nodes represent things like comments, which are not required
       * by the grammar, but can appear anywhere.
       */
      get isExtra() {
        marshalNode(this);
        return C._ts_node_is_extra_wasm(this.tree[0]) === 1;
      }
      /**
       * Check if this node represents a syntax error.
       *
       * Syntax errors represent parts of the code that could not be incorporated
       * into a valid syntax tree.
       */
      get isError() {
        marshalNode(this);
        return C._ts_node_is_error_wasm(this.tree[0]) === 1;
      }
      /**
       * Check if this node is *missing*.
       *
       * Missing nodes are inserted by the parser in order to recover from
       * certain kinds of syntax errors.
       */
      get isMissing() {
        marshalNode(this);
        return C._ts_node_is_missing_wasm(this.tree[0]) === 1;
      }
      /** Check if this node has been edited. */
      get hasChanges() {
        marshalNode(this);
        return C._ts_node_has_changes_wasm(this.tree[0]) === 1;
      }
      /**
       * Check if this node represents a syntax error or contains any syntax
       * errors anywhere within it.
       */
      get hasError() {
        marshalNode(this);
        return C._ts_node_has_error_wasm(this.tree[0]) === 1;
      }
      /** Get the byte index where this node ends. */
      get endIndex() {
        marshalNode(this);
        return C._ts_node_end_index_wasm(this.tree[0]);
      }
      /** Get the position where this node ends. */
      get endPosition() {
        marshalNode(this);
        C._ts_node_end_point_wasm(this.tree[0]);
        return unmarshalPoint(TRANSFER_BUFFER);
      }
      /** Get the string content of this node. */
      get text() {
        return getText(this.tree, this.startIndex, this.endIndex, this.startPosition);
      }
      /** Get this node's parse state. */
      get parseState() {
        marshalNode(this);
        return C._ts_node_parse_state_wasm(this.tree[0]);
      }
      /** Get the parse state after this node. */
      get nextParseState() {
        marshalNode(this);
        return C._ts_node_next_parse_state_wasm(this.tree[0]);
      }
      /** Check if this node is equal to another node. */
      equals(other) {
        return this.tree === other.tree && this.id === other.id;
      }
      /**
       * Get the node's child at the given index, where zero represents the first child.
       *
       * This method is fairly fast, but its cost is technically log(n), so if
       * you might be iterating over a long list of children, you should use
       * {@link Node#children} instead.
       */
      child(index2) {
        marshalNode(this);
        C._ts_node_child_wasm(this.tree[0], index2);
        return unmarshalNode(this.tree);
      }
      /**
       * Get this node's *named* child at the given index.
       *
       * See also {@link Node#isNamed}.
       * This method is fairly fast, but its cost is technically log(n), so if
       * you might be iterating over a long list of children, you should use
       * {@link Node#namedChildren} instead.
       */
      namedChild(index2) {
        marshalNode(this);
        C._ts_node_named_child_wasm(this.tree[0], index2);
        return unmarshalNode(this.tree);
      }
      /**
       * Get this node's child with the given numerical field id.
       *
       * See also {@link Node#childForFieldName}. You can
       * convert a field name to an id using {@link Language#fieldIdForName}.
       */
      childForFieldId(fieldId) {
        marshalNode(this);
        C._ts_node_child_by_field_id_wasm(this.tree[0], fieldId);
        return unmarshalNode(this.tree);
      }
      /**
       * Get the first child with the given field name.
       *
       * If multiple children may have the same field name, access them using
       * {@link Node#childrenForFieldName}.
       */
      childForFieldName(fieldName) {
        const fieldId = this.tree.language.fields.indexOf(fieldName);
        if (fieldId !== -1) return this.childForFieldId(fieldId);
        return null;
      }
      /** Get the field name of this node's child at the given index. */
      fieldNameForChild(index2) {
        marshalNode(this);
        const address = C._ts_node_field_name_for_child_wasm(this.tree[0], index2);
        if (!address) return null;
        return C.AsciiToString(address);
      }
      /** Get the field name of this node's named child at the given index. */
      fieldNameForNamedChild(index2) {
        marshalNode(this);
        const address = C._ts_node_field_name_for_named_child_wasm(this.tree[0], index2);
        if (!address) return null;
        return C.AsciiToString(address);
      }
      /**
       * Get an array of this node's children with a given field name.
       *
       * See also {@link Node#children}.
       */
      childrenForFieldName(fieldName) {
        const fieldId = this.tree.language.fields.indexOf(fieldName);
        if (fieldId !== -1 && fieldId !== 0) return this.childrenForFieldId(fieldId);
        return [];
      }
      /**
        * Get an array of this node's children with a given field id.
        *
        * See also {@link Node#childrenForFieldName}.
        */
      childrenForFieldId(fieldId) {
        marshalNode(this);
        C._ts_node_children_by_field_id_wasm(this.tree[0], fieldId);
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(count2);
        if (count2 > 0) {
          let address = buffer2;
          for (let i22 = 0; i22 < count2; i22++) {
            result[i22] = unmarshalNode(this.tree, address);
            address += SIZE_OF_NODE;
          }
          C._free(buffer2);
        }
        return result;
      }
      /** Get the node's first child that contains or starts after the given byte offset. */
      firstChildForIndex(index2) {
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, index2, "i32");
        C._ts_node_first_child_for_byte_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the node's first named child that contains or starts after the given byte offset. */
      firstNamedChildForIndex(index2) {
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, index2, "i32");
        C._ts_node_first_named_child_for_byte_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get this node's number of children. */
      get childCount() {
        marshalNode(this);
        return C._ts_node_child_count_wasm(this.tree[0]);
      }
      /**
       * Get this node's number of *named* children.
       *
       * See also {@link Node#isNamed}.
       */
      get namedChildCount() {
        marshalNode(this);
        return C._ts_node_named_child_count_wasm(this.tree[0]);
      }
      /** Get this node's first child. */
      get firstChild() {
        return this.child(0);
      }
      /**
       * Get this node's first named child.
       *
       * See also {@link Node#isNamed}.
       */
      get firstNamedChild() {
        return this.namedChild(0);
      }
      /** Get this node's last child. */
      get lastChild() {
        return this.child(this.childCount - 1);
      }
      /**
       * Get this node's last named child.
       *
       * See also {@link Node#isNamed}.
       */
      get lastNamedChild() {
        return this.namedChild(this.namedChildCount - 1);
      }
      /**
       * Iterate over this node's children.
       *
       * If you're walking the tree recursively, you may want to use the
       * {@link TreeCursor} APIs directly instead.
       */
      get children() {
        if (!this._children) {
          marshalNode(this);
          C._ts_node_children_wasm(this.tree[0]);
          const count2 = C.getValue(TRANSFER_BUFFER, "i32");
          const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
          this._children = new Array(count2);
          if (count2 > 0) {
            let address = buffer2;
            for (let i22 = 0; i22 < count2; i22++) {
              this._children[i22] = unmarshalNode(this.tree, address);
              address += SIZE_OF_NODE;
            }
            C._free(buffer2);
          }
        }
        return this._children;
      }
      /**
       * Iterate over this node's named children.
       *
       * See also {@link Node#children}.
       */
      get namedChildren() {
        if (!this._namedChildren) {
          marshalNode(this);
          C._ts_node_named_children_wasm(this.tree[0]);
          const count2 = C.getValue(TRANSFER_BUFFER, "i32");
          const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
          this._namedChildren = new Array(count2);
          if (count2 > 0) {
            let address = buffer2;
            for (let i22 = 0; i22 < count2; i22++) {
              this._namedChildren[i22] = unmarshalNode(this.tree, address);
              address += SIZE_OF_NODE;
            }
            C._free(buffer2);
          }
        }
        return this._namedChildren;
      }
      /**
       * Get the descendants of this node that are the given type, or in the given types array.
       *
       * The types array should contain node type strings, which can be retrieved from {@link Language#types}.
       *
       * Additionally, a `startPosition` and `endPosition` can be passed in to restrict the search to a byte range.
       */
      descendantsOfType(types, startPosition = ZERO_POINT, endPosition = ZERO_POINT) {
        if (!Array.isArray(types)) types = [types];
        const symbols = [];
        const typesBySymbol = this.tree.language.types;
        for (let i22 = 0, n = typesBySymbol.length; i22 < n; i22++) {
          if (types.includes(typesBySymbol[i22])) {
            symbols.push(i22);
          }
        }
        if (types.includes("ERROR")) {
          symbols.push(65535);
        }
        const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
        for (let i22 = 0, n = symbols.length; i22 < n; i22++) {
          C.setValue(symbolsAddress + i22 * SIZE_OF_INT, symbols[i22], "i32");
        }
        marshalNode(this);
        C._ts_node_descendants_of_type_wasm(
          this.tree[0],
          symbolsAddress,
          symbols.length,
          startPosition.row,
          startPosition.column,
          endPosition.row,
          endPosition.column
        );
        const descendantCount = C.getValue(TRANSFER_BUFFER, "i32");
        const descendantAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(descendantCount);
        if (descendantCount > 0) {
          let address = descendantAddress;
          for (let i22 = 0; i22 < descendantCount; i22++) {
            result[i22] = unmarshalNode(this.tree, address);
            address += SIZE_OF_NODE;
          }
        }
        C._free(descendantAddress);
        C._free(symbolsAddress);
        return result;
      }
      /** Get this node's next sibling. */
      get nextSibling() {
        marshalNode(this);
        C._ts_node_next_sibling_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get this node's previous sibling. */
      get previousSibling() {
        marshalNode(this);
        C._ts_node_prev_sibling_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /**
       * Get this node's next *named* sibling.
       *
       * See also {@link Node#isNamed}.
       */
      get nextNamedSibling() {
        marshalNode(this);
        C._ts_node_next_named_sibling_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /**
       * Get this node's previous *named* sibling.
       *
       * See also {@link Node#isNamed}.
       */
      get previousNamedSibling() {
        marshalNode(this);
        C._ts_node_prev_named_sibling_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the node's number of descendants, including one for the node itself. */
      get descendantCount() {
        marshalNode(this);
        return C._ts_node_descendant_count_wasm(this.tree[0]);
      }
      /**
       * Get this node's immediate parent.
       * Prefer {@link Node#childWithDescendant} for iterating over this node's ancestors.
       */
      get parent() {
        marshalNode(this);
        C._ts_node_parent_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /**
       * Get the node that contains `descendant`.
       *
       * Note that this can return `descendant` itself.
       */
      childWithDescendant(descendant) {
        marshalNode(this);
        marshalNode(descendant, 1);
        C._ts_node_child_with_descendant_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest node within this node that spans the given byte range. */
      descendantForIndex(start2, end = start2) {
        if (typeof start2 !== "number" || typeof end !== "number") {
          throw new Error("Arguments must be numbers");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, start2, "i32");
        C.setValue(address + SIZE_OF_INT, end, "i32");
        C._ts_node_descendant_for_index_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest named node within this node that spans the given byte range. */
      namedDescendantForIndex(start2, end = start2) {
        if (typeof start2 !== "number" || typeof end !== "number") {
          throw new Error("Arguments must be numbers");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, start2, "i32");
        C.setValue(address + SIZE_OF_INT, end, "i32");
        C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest node within this node that spans the given point range. */
      descendantForPosition(start2, end = start2) {
        if (!isPoint(start2) || !isPoint(end)) {
          throw new Error("Arguments must be {row, column} objects");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        marshalPoint(address, start2);
        marshalPoint(address + SIZE_OF_POINT, end);
        C._ts_node_descendant_for_position_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest named node within this node that spans the given point range. */
      namedDescendantForPosition(start2, end = start2) {
        if (!isPoint(start2) || !isPoint(end)) {
          throw new Error("Arguments must be {row, column} objects");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        marshalPoint(address, start2);
        marshalPoint(address + SIZE_OF_POINT, end);
        C._ts_node_named_descendant_for_position_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /**
       * Create a new {@link TreeCursor} starting from this node.
       *
       * Note that the given node is considered the root of the cursor,
       * and the cursor cannot walk outside this node.
       */
      walk() {
        marshalNode(this);
        C._ts_tree_cursor_new_wasm(this.tree[0]);
        return new TreeCursor(INTERNAL, this.tree);
      }
      /**
       * Edit this node to keep it in-sync with source code that has been edited.
       *
       * This function is only rarely needed. When you edit a syntax tree with
       * the {@link Tree#edit} method, all of the nodes that you retrieve from
       * the tree afterward will already reflect the edit. You only need to
       * use {@link Node#edit} when you have a specific {@link Node} instance that
       * you want to keep and continue to use after an edit.
       */
      edit(edit) {
        const { point, index: index2 } = edit.editPoint(this.startPosition, this.startIndex);
        this.startPosition = point;
        this.startIndex = index2;
      }
      /** Get the S-expression representation of this node. */
      toString() {
        marshalNode(this);
        const address = C._ts_node_to_string_wasm(this.tree[0]);
        const result = C.AsciiToString(address);
        C._free(address);
        return result;
      }
    };
    function unmarshalCaptures(query, tree2, address, patternIndex, result) {
      for (let i22 = 0, n = result.length; i22 < n; i22++) {
        const captureIndex = C.getValue(address, "i32");
        address += SIZE_OF_INT;
        const node = unmarshalNode(tree2, address);
        address += SIZE_OF_NODE;
        result[i22] = { patternIndex, name: query.captureNames[captureIndex], node };
      }
      return address;
    }
    __name(unmarshalCaptures, "unmarshalCaptures");
    function marshalNode(node, index2 = 0) {
      let address = TRANSFER_BUFFER + index2 * SIZE_OF_NODE;
      C.setValue(address, node.id, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, node.startIndex, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, node.startPosition.row, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, node.startPosition.column, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, node[0], "i32");
    }
    __name(marshalNode, "marshalNode");
    function unmarshalNode(tree2, address = TRANSFER_BUFFER) {
      const id = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      if (id === 0) return null;
      const index2 = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const row = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const column = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const other = C.getValue(address, "i32");
      const result = new Node(INTERNAL, {
        id,
        tree: tree2,
        startIndex: index2,
        startPosition: { row, column },
        other
      });
      return result;
    }
    __name(unmarshalNode, "unmarshalNode");
    function marshalTreeCursor({ handles }, address = TRANSFER_BUFFER) {
      C.setValue(address + 0 * SIZE_OF_INT, handles[0], "i32");
      C.setValue(address + 1 * SIZE_OF_INT, handles[1], "i32");
      C.setValue(address + 2 * SIZE_OF_INT, handles[2], "i32");
      C.setValue(address + 3 * SIZE_OF_INT, handles[3], "i32");
    }
    __name(marshalTreeCursor, "marshalTreeCursor");
    function unmarshalTreeCursor({ handles }) {
      handles[0] = C.getValue(TRANSFER_BUFFER + 0 * SIZE_OF_INT, "i32");
      handles[1] = C.getValue(TRANSFER_BUFFER + 1 * SIZE_OF_INT, "i32");
      handles[2] = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
      handles[3] = C.getValue(TRANSFER_BUFFER + 3 * SIZE_OF_INT, "i32");
    }
    __name(unmarshalTreeCursor, "unmarshalTreeCursor");
    function marshalPoint(address, point) {
      C.setValue(address, point.row, "i32");
      C.setValue(address + SIZE_OF_INT, point.column, "i32");
    }
    __name(marshalPoint, "marshalPoint");
    function unmarshalPoint(address) {
      const result = {
        row: C.getValue(address, "i32") >>> 0,
        column: C.getValue(address + SIZE_OF_INT, "i32") >>> 0
      };
      return result;
    }
    __name(unmarshalPoint, "unmarshalPoint");
    function marshalRange(address, range2) {
      marshalPoint(address, range2.startPosition);
      address += SIZE_OF_POINT;
      marshalPoint(address, range2.endPosition);
      address += SIZE_OF_POINT;
      C.setValue(address, range2.startIndex, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, range2.endIndex, "i32");
      address += SIZE_OF_INT;
    }
    __name(marshalRange, "marshalRange");
    function unmarshalRange(address) {
      const result = {};
      result.startPosition = unmarshalPoint(address);
      address += SIZE_OF_POINT;
      result.endPosition = unmarshalPoint(address);
      address += SIZE_OF_POINT;
      result.startIndex = C.getValue(address, "i32") >>> 0;
      address += SIZE_OF_INT;
      result.endIndex = C.getValue(address, "i32") >>> 0;
      return result;
    }
    __name(unmarshalRange, "unmarshalRange");
    function marshalEdit(edit, address = TRANSFER_BUFFER) {
      marshalPoint(address, edit.startPosition);
      address += SIZE_OF_POINT;
      marshalPoint(address, edit.oldEndPosition);
      address += SIZE_OF_POINT;
      marshalPoint(address, edit.newEndPosition);
      address += SIZE_OF_POINT;
      C.setValue(address, edit.startIndex, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, edit.oldEndIndex, "i32");
      address += SIZE_OF_INT;
      C.setValue(address, edit.newEndIndex, "i32");
      address += SIZE_OF_INT;
    }
    __name(marshalEdit, "marshalEdit");
    function unmarshalLanguageMetadata(address) {
      const major_version = C.getValue(address, "i32");
      const minor_version = C.getValue(address += SIZE_OF_INT, "i32");
      const patch_version = C.getValue(address += SIZE_OF_INT, "i32");
      return { major_version, minor_version, patch_version };
    }
    __name(unmarshalLanguageMetadata, "unmarshalLanguageMetadata");
    var LANGUAGE_FUNCTION_REGEX = /^tree_sitter_\w+$/;
    var Language = class _Language {
      static {
        __name(this, "Language");
      }
      /** @internal */
      [0] = 0;
      // Internal handle for Wasm
      /**
       * A list of all node types in the language. The index of each type in this
       * array is its node type id.
       */
      types;
      /**
       * A list of all field names in the language. The index of each field name in
       * this array is its field id.
       */
      fields;
      /** @internal */
      constructor(internal, address) {
        assertInternal(internal);
        this[0] = address;
        this.types = new Array(C._ts_language_symbol_count(this[0]));
        for (let i22 = 0, n = this.types.length; i22 < n; i22++) {
          if (C._ts_language_symbol_type(this[0], i22) < 2) {
            this.types[i22] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i22));
          }
        }
        this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
        for (let i22 = 0, n = this.fields.length; i22 < n; i22++) {
          const fieldName = C._ts_language_field_name_for_id(this[0], i22);
          if (fieldName !== 0) {
            this.fields[i22] = C.UTF8ToString(fieldName);
          } else {
            this.fields[i22] = null;
          }
        }
      }
      /**
       * Gets the name of the language.
       */
      get name() {
        const ptr = C._ts_language_name(this[0]);
        if (ptr === 0) return null;
        return C.UTF8ToString(ptr);
      }
      /**
       * Gets the ABI version of the language.
       */
      get abiVersion() {
        return C._ts_language_abi_version(this[0]);
      }
      /**
      * Get the metadata for this language. This information is generated by the
      * CLI, and relies on the language author providing the correct metadata in
      * the language's `tree-sitter.json` file.
      */
      get metadata() {
        C._ts_language_metadata_wasm(this[0]);
        const length = C.getValue(TRANSFER_BUFFER, "i32");
        if (length === 0) return null;
        return unmarshalLanguageMetadata(TRANSFER_BUFFER + SIZE_OF_INT);
      }
      /**
       * Gets the number of fields in the language.
       */
      get fieldCount() {
        return this.fields.length - 1;
      }
      /**
       * Gets the number of states in the language.
       */
      get stateCount() {
        return C._ts_language_state_count(this[0]);
      }
      /**
       * Get the field id for a field name.
       */
      fieldIdForName(fieldName) {
        const result = this.fields.indexOf(fieldName);
        return result !== -1 ? result : null;
      }
      /**
       * Get the field name for a field id.
       */
      fieldNameForId(fieldId) {
        return this.fields[fieldId] ?? null;
      }
      /**
       * Get the node type id for a node type name.
       */
      idForNodeType(type, named) {
        const typeLength = C.lengthBytesUTF8(type);
        const typeAddress = C._malloc(typeLength + 1);
        C.stringToUTF8(type, typeAddress, typeLength + 1);
        const result = C._ts_language_symbol_for_name(this[0], typeAddress, typeLength, named ? 1 : 0);
        C._free(typeAddress);
        return result || null;
      }
      /**
       * Gets the number of node types in the language.
       */
      get nodeTypeCount() {
        return C._ts_language_symbol_count(this[0]);
      }
      /**
       * Get the node type name for a node type id.
       */
      nodeTypeForId(typeId) {
        const name2 = C._ts_language_symbol_name(this[0], typeId);
        return name2 ? C.UTF8ToString(name2) : null;
      }
      /**
       * Check if a node type is named.
       *
       * @see {@link https://tree-sitter.github.io/tree-sitter/using-parsers/2-basic-parsing.html#named-vs-anonymous-nodes}
       */
      nodeTypeIsNamed(typeId) {
        return C._ts_language_type_is_named_wasm(this[0], typeId) ? true : false;
      }
      /**
       * Check if a node type is visible.
       */
      nodeTypeIsVisible(typeId) {
        return C._ts_language_type_is_visible_wasm(this[0], typeId) ? true : false;
      }
      /**
       * Get the supertypes ids of this language.
       *
       * @see {@link https://tree-sitter.github.io/tree-sitter/using-parsers/6-static-node-types.html?highlight=supertype#supertype-nodes}
       */
      get supertypes() {
        C._ts_language_supertypes_wasm(this[0]);
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(count2);
        if (count2 > 0) {
          let address = buffer2;
          for (let i22 = 0; i22 < count2; i22++) {
            result[i22] = C.getValue(address, "i16");
            address += SIZE_OF_SHORT;
          }
        }
        return result;
      }
      /**
       * Get the subtype ids for a given supertype node id.
       */
      subtypes(supertype) {
        C._ts_language_subtypes_wasm(this[0], supertype);
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(count2);
        if (count2 > 0) {
          let address = buffer2;
          for (let i22 = 0; i22 < count2; i22++) {
            result[i22] = C.getValue(address, "i16");
            address += SIZE_OF_SHORT;
          }
        }
        return result;
      }
      /**
       * Get the next state id for a given state id and node type id.
       */
      nextState(stateId, typeId) {
        return C._ts_language_next_state(this[0], stateId, typeId);
      }
      /**
       * Create a new lookahead iterator for this language and parse state.
       *
       * This returns `null` if state is invalid for this language.
       *
       * Iterating {@link LookaheadIterator} will yield valid symbols in the given
       * parse state. A newly created iterator is not positioned on a symbol, so
       * {@link LookaheadIterator#currentType} returns `null` until the first
       * iteration step.
       *
       * Lookahead iterators can be useful for generating suggestions and improving
       * syntax error diagnostics. To get symbols valid in an `ERROR` node, use the
       * lookahead iterator on its first leaf node state. For `MISSING` nodes, a
       * lookahead iterator created on the previous non-extra leaf node may be
       * appropriate.
       */
      lookaheadIterator(stateId) {
        const address = C._ts_lookahead_iterator_new(this[0], stateId);
        if (address) return new LookaheadIterator(INTERNAL, address, this);
        return null;
      }
      /**
       * Load a language from a WebAssembly module.
       * The module can be provided as a path to a file, a `URL` to a file, or as a
       * buffer.
       */
      static async load(input) {
        let binary2;
        if (input instanceof Uint8Array) {
          binary2 = input;
        } else if (globalThis.process?.versions.node) {
          const fs22 = await import("fs/promises");
          binary2 = await fs22.readFile(input);
        } else {
          const response = await fetch(input);
          if (!response.ok) {
            const body2 = await response.text();
            throw new Error(`Language.load failed with status ${response.status}.

${body2}`);
          }
          const retryResp = response.clone();
          try {
            binary2 = await WebAssembly.compileStreaming(response);
          } catch (reason) {
            console.error("wasm streaming compile failed:", reason);
            console.error("falling back to ArrayBuffer instantiation");
            binary2 = new Uint8Array(await retryResp.arrayBuffer());
          }
        }
        const mod = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
        return _Language.loadFromWasmExports(mod, { sync: false });
      }
      static loadFromWasmExports(mod, { sync }) {
        const symbolNames = Object.keys(mod);
        const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
        if (!functionName) {
          console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
          throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
        }
        const languageAddress = mod[functionName]();
        return new _Language(INTERNAL, languageAddress);
      }
      /**
       * Load a language synchronously from a pre-compiled WebAssembly module.
       * Use this when the host environment provides a `WebAssembly.Module` directly.
       */
      static loadSync(wasmModule) {
        const mod = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
        return _Language.loadFromWasmExports(mod, { sync: true });
      }
    };
    var import_web_tree_sitter = __toESM(require_web_tree_sitter(), 1);
    var Module2 = null;
    async function initializeBinding(moduleOptions) {
      return Module2 ??= await (0, import_web_tree_sitter.default)(moduleOptions);
    }
    __name(initializeBinding, "initializeBinding");
    function checkModule() {
      return !!Module2;
    }
    __name(checkModule, "checkModule");
    var TRANSFER_BUFFER;
    var LANGUAGE_VERSION;
    var MIN_COMPATIBLE_VERSION;
    var finalizer4 = newFinalizer((addresses) => {
      C._ts_parser_delete(addresses[0]);
      C._free(addresses[1]);
    });
    var Parser = class {
      static {
        __name(this, "Parser");
      }
      /** @internal */
      [0] = 0;
      // Internal handle for Wasm
      /** @internal */
      [1] = 0;
      // Internal handle for Wasm
      /** @internal */
      logCallback = null;
      /** The parser's current language. */
      language = null;
      /**
       * This must always be called before creating a Parser.
       *
       * You can optionally pass in options to configure the Wasm module, the most common
       * one being `locateFile` to help the module find the `.wasm` file.
       */
      static async init(moduleOptions) {
        setModule(await initializeBinding(moduleOptions));
        TRANSFER_BUFFER = C._ts_init();
        LANGUAGE_VERSION = C.getValue(TRANSFER_BUFFER, "i32");
        MIN_COMPATIBLE_VERSION = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
      }
      /**
       * Create a new parser.
       */
      constructor() {
        this.initialize();
        finalizer4?.register(this, [this[0], this[1]], this);
      }
      /** @internal */
      initialize() {
        if (!checkModule()) {
          throw new Error("cannot construct a Parser before calling `init()`");
        }
        C._ts_parser_new_wasm();
        this[0] = C.getValue(TRANSFER_BUFFER, "i32");
        this[1] = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
      }
      /** Delete the parser, freeing its resources. */
      delete() {
        finalizer4?.unregister(this);
        C._ts_parser_delete(this[0]);
        C._free(this[1]);
        this[0] = 0;
        this[1] = 0;
      }
      /**
       * Set the language that the parser should use for parsing.
       *
       * If the language was not successfully assigned, an error will be thrown.
       * This happens if the language was generated with an incompatible
       * version of the Tree-sitter CLI. Check the language's version using
       * {@link Language#version} and compare it to this library's
       * {@link LANGUAGE_VERSION} and {@link MIN_COMPATIBLE_VERSION} constants.
       */
      setLanguage(language) {
        let address;
        if (!language) {
          address = 0;
          this.language = null;
        } else if (language.constructor === Language) {
          address = language[0];
          const version3 = C._ts_language_abi_version(address);
          if (version3 < MIN_COMPATIBLE_VERSION || LANGUAGE_VERSION < version3) {
            throw new Error(
              `Incompatible language version ${version3}. Compatibility range ${MIN_COMPATIBLE_VERSION} through ${LANGUAGE_VERSION}.`
            );
          }
          this.language = language;
        } else {
          throw new Error("Argument must be a Language");
        }
        C._ts_parser_set_language(this[0], address);
        return this;
      }
      /**
       * Parse a slice of UTF8 text.
       *
       * @param {string | ParseCallback} callback - The UTF8-encoded text to parse or a callback function.
       *
       * @param {Tree | null} [oldTree] - A previous syntax tree parsed from the same document. If the text of the
       *   document has changed since `oldTree` was created, then you must edit `oldTree` to match
       *   the new text using {@link Tree#edit}.
       *
       * @param {ParseOptions} [options] - Options for parsing the text.
       *  This can be used to set the included ranges, or a progress callback.
       *
       * @returns {Tree | null} A {@link Tree} if parsing succeeded, or `null` if:
       *  - The parser has not yet had a language assigned with {@link Parser#setLanguage}.
       *  - The progress callback returned true.
       */
      parse(callback, oldTree, options) {
        if (typeof callback === "string") {
          C.currentParseCallback = (index2) => callback.slice(index2);
        } else if (typeof callback === "function") {
          C.currentParseCallback = callback;
        } else {
          throw new Error("Argument must be a string or a function");
        }
        if (options?.progressCallback) {
          C.currentProgressCallback = options.progressCallback;
        } else {
          C.currentProgressCallback = null;
        }
        if (this.logCallback) {
          C.currentLogCallback = this.logCallback;
          C._ts_parser_enable_logger_wasm(this[0], 1);
        } else {
          C.currentLogCallback = null;
          C._ts_parser_enable_logger_wasm(this[0], 0);
        }
        let rangeCount = 0;
        let rangeAddress = 0;
        if (options?.includedRanges) {
          rangeCount = options.includedRanges.length;
          rangeAddress = C._calloc(rangeCount, SIZE_OF_RANGE);
          let address = rangeAddress;
          for (let i22 = 0; i22 < rangeCount; i22++) {
            marshalRange(address, options.includedRanges[i22]);
            address += SIZE_OF_RANGE;
          }
        }
        const treeAddress = C._ts_parser_parse_wasm(
          this[0],
          this[1],
          oldTree ? oldTree[0] : 0,
          rangeAddress,
          rangeCount
        );
        if (!treeAddress) {
          C.currentParseCallback = null;
          C.currentLogCallback = null;
          C.currentProgressCallback = null;
          return null;
        }
        if (!this.language) {
          throw new Error("Parser must have a language to parse");
        }
        const result = new Tree(INTERNAL, treeAddress, this.language, C.currentParseCallback);
        C.currentParseCallback = null;
        C.currentLogCallback = null;
        C.currentProgressCallback = null;
        return result;
      }
      /**
       * Instruct the parser to start the next parse from the beginning.
       *
       * If the parser previously failed because of a callback, 
       * then by default, it will resume where it left off on the
       * next call to {@link Parser#parse} or other parsing functions.
       * If you don't want to resume, and instead intend to use this parser to
       * parse some other document, you must call `reset` first.
       */
      reset() {
        C._ts_parser_reset(this[0]);
      }
      /** Get the ranges of text that the parser will include when parsing. */
      getIncludedRanges() {
        C._ts_parser_included_ranges_wasm(this[0]);
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const buffer2 = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const result = new Array(count2);
        if (count2 > 0) {
          let address = buffer2;
          for (let i22 = 0; i22 < count2; i22++) {
            result[i22] = unmarshalRange(address);
            address += SIZE_OF_RANGE;
          }
          C._free(buffer2);
        }
        return result;
      }
      /** Set the logging callback that a parser should use during parsing. */
      setLogger(callback) {
        if (!callback) {
          this.logCallback = null;
        } else if (typeof callback !== "function") {
          throw new Error("Logger callback must be a function");
        } else {
          this.logCallback = callback;
        }
        return this;
      }
      /** Get the parser's current logger. */
      getLogger() {
        return this.logCallback;
      }
    };
    var PREDICATE_STEP_TYPE_CAPTURE = 1;
    var PREDICATE_STEP_TYPE_STRING = 2;
    var QUERY_WORD_REGEX = /[\w-]+/g;
    var CaptureQuantifier = {
      Zero: 0,
      ZeroOrOne: 1,
      ZeroOrMore: 2,
      One: 3,
      OneOrMore: 4
    };
    var isCaptureStep = /* @__PURE__ */ __name((step) => step.type === "capture", "isCaptureStep");
    var isStringStep = /* @__PURE__ */ __name((step) => step.type === "string", "isStringStep");
    var QueryErrorKind = {
      Syntax: 1,
      NodeName: 2,
      FieldName: 3,
      CaptureName: 4,
      PatternStructure: 5
    };
    var QueryError = class _QueryError extends Error {
      constructor(kind, info2, index2, length) {
        super(_QueryError.formatMessage(kind, info2));
        this.kind = kind;
        this.info = info2;
        this.index = index2;
        this.length = length;
        this.name = "QueryError";
      }
      kind;
      info;
      index;
      length;
      static {
        __name(this, "QueryError");
      }
      /** Formats an error message based on the error kind and info */
      static formatMessage(kind, info2) {
        switch (kind) {
          case QueryErrorKind.NodeName:
            return `Bad node name '${info2.word}'`;
          case QueryErrorKind.FieldName:
            return `Bad field name '${info2.word}'`;
          case QueryErrorKind.CaptureName:
            return `Bad capture name @${info2.word}`;
          case QueryErrorKind.PatternStructure:
            return `Bad pattern structure at offset ${info2.suffix}`;
          case QueryErrorKind.Syntax:
            return `Bad syntax at offset ${info2.suffix}`;
        }
      }
    };
    function parseAnyPredicate(steps, index2, operator, textPredicates) {
      if (steps.length !== 3) {
        throw new Error(
          `Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}`
        );
      }
      if (!isCaptureStep(steps[1])) {
        throw new Error(
          `First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}"`
        );
      }
      const isPositive = operator === "eq?" || operator === "any-eq?";
      const matchAll = !operator.startsWith("any-");
      if (isCaptureStep(steps[2])) {
        const captureName1 = steps[1].name;
        const captureName2 = steps[2].name;
        textPredicates[index2].push((captures) => {
          const nodes1 = [];
          const nodes2 = [];
          for (const c of captures) {
            if (c.name === captureName1) nodes1.push(c.node);
            if (c.name === captureName2) nodes2.push(c.node);
          }
          const compare2 = /* @__PURE__ */ __name((n1, n2, positive) => {
            return positive ? n1.text === n2.text : n1.text !== n2.text;
          }, "compare");
          return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare2(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare2(n1, n2, isPositive)));
        });
      } else {
        const captureName = steps[1].name;
        const stringValue = steps[2].value;
        const matches = /* @__PURE__ */ __name((n) => n.text === stringValue, "matches");
        const doesNotMatch = /* @__PURE__ */ __name((n) => n.text !== stringValue, "doesNotMatch");
        textPredicates[index2].push((captures) => {
          const nodes = [];
          for (const c of captures) {
            if (c.name === captureName) nodes.push(c.node);
          }
          const test = isPositive ? matches : doesNotMatch;
          return matchAll ? nodes.every(test) : nodes.some(test);
        });
      }
    }
    __name(parseAnyPredicate, "parseAnyPredicate");
    function parseMatchPredicate(steps, index2, operator, textPredicates) {
      if (steps.length !== 3) {
        throw new Error(
          `Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}.`
        );
      }
      if (steps[1].type !== "capture") {
        throw new Error(
          `First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`
        );
      }
      if (steps[2].type !== "string") {
        throw new Error(
          `Second argument of \`#${operator}\` predicate must be a string. Got @${steps[2].name}.`
        );
      }
      const isPositive = operator === "match?" || operator === "any-match?";
      const matchAll = !operator.startsWith("any-");
      const captureName = steps[1].name;
      const regex = new RegExp(steps[2].value);
      textPredicates[index2].push((captures) => {
        const nodes = [];
        for (const c of captures) {
          if (c.name === captureName) nodes.push(c.node.text);
        }
        const test = /* @__PURE__ */ __name((text2, positive) => {
          return positive ? regex.test(text2) : !regex.test(text2);
        }, "test");
        if (nodes.length === 0) return !isPositive;
        return matchAll ? nodes.every((text2) => test(text2, isPositive)) : nodes.some((text2) => test(text2, isPositive));
      });
    }
    __name(parseMatchPredicate, "parseMatchPredicate");
    function parseAnyOfPredicate(steps, index2, operator, textPredicates) {
      if (steps.length < 2) {
        throw new Error(
          `Wrong number of arguments to \`#${operator}\` predicate. Expected at least 1. Got ${steps.length - 1}.`
        );
      }
      if (steps[1].type !== "capture") {
        throw new Error(
          `First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`
        );
      }
      const isPositive = operator === "any-of?";
      const captureName = steps[1].name;
      const stringSteps = steps.slice(2);
      if (!stringSteps.every(isStringStep)) {
        throw new Error(
          `Arguments to \`#${operator}\` predicate must be strings.".`
        );
      }
      const values = stringSteps.map((s) => s.value);
      textPredicates[index2].push((captures) => {
        const nodes = [];
        for (const c of captures) {
          if (c.name === captureName) nodes.push(c.node.text);
        }
        if (nodes.length === 0) return !isPositive;
        return nodes.every((text2) => values.includes(text2)) === isPositive;
      });
    }
    __name(parseAnyOfPredicate, "parseAnyOfPredicate");
    function parseIsPredicate(steps, index2, operator, assertedProperties, refutedProperties) {
      if (steps.length < 2 || steps.length > 3) {
        throw new Error(
          `Wrong number of arguments to \`#${operator}\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`
        );
      }
      if (!steps.every(isStringStep)) {
        throw new Error(
          `Arguments to \`#${operator}\` predicate must be strings.".`
        );
      }
      const properties = operator === "is?" ? assertedProperties : refutedProperties;
      if (!properties[index2]) properties[index2] = {};
      properties[index2][steps[1].value] = steps[2]?.value ?? null;
    }
    __name(parseIsPredicate, "parseIsPredicate");
    function parseSetDirective(steps, index2, setProperties) {
      if (steps.length < 2 || steps.length > 3) {
        throw new Error(`Wrong number of arguments to \`#set!\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
      }
      if (!steps.every(isStringStep)) {
        throw new Error(`Arguments to \`#set!\` predicate must be strings.".`);
      }
      if (!setProperties[index2]) setProperties[index2] = {};
      setProperties[index2][steps[1].value] = steps[2]?.value ?? null;
    }
    __name(parseSetDirective, "parseSetDirective");
    function parsePattern(index2, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties) {
      if (stepType === PREDICATE_STEP_TYPE_CAPTURE) {
        const name2 = captureNames[stepValueId];
        steps.push({ type: "capture", name: name2 });
      } else if (stepType === PREDICATE_STEP_TYPE_STRING) {
        steps.push({ type: "string", value: stringValues[stepValueId] });
      } else if (steps.length > 0) {
        if (steps[0].type !== "string") {
          throw new Error("Predicates must begin with a literal value");
        }
        const operator = steps[0].value;
        switch (operator) {
          case "any-not-eq?":
          case "not-eq?":
          case "any-eq?":
          case "eq?":
            parseAnyPredicate(steps, index2, operator, textPredicates);
            break;
          case "any-not-match?":
          case "not-match?":
          case "any-match?":
          case "match?":
            parseMatchPredicate(steps, index2, operator, textPredicates);
            break;
          case "not-any-of?":
          case "any-of?":
            parseAnyOfPredicate(steps, index2, operator, textPredicates);
            break;
          case "is?":
          case "is-not?":
            parseIsPredicate(steps, index2, operator, assertedProperties, refutedProperties);
            break;
          case "set!":
            parseSetDirective(steps, index2, setProperties);
            break;
          default:
            predicates[index2].push({ operator, operands: steps.slice(1) });
        }
        steps.length = 0;
      }
    }
    __name(parsePattern, "parsePattern");
    function indexForByteOffset(source, byteOffset) {
      return new TextEncoder().encodeInto(source, new Uint8Array(byteOffset)).read;
    }
    __name(indexForByteOffset, "indexForByteOffset");
    var finalizer5 = newFinalizer((address) => {
      C._ts_query_delete(address);
    });
    var Query = class {
      static {
        __name(this, "Query");
      }
      /** @internal */
      [0] = 0;
      // Internal handle for Wasm
      /** @internal */
      exceededMatchLimit;
      /** @internal */
      textPredicates;
      /** @internal */
      source;
      /** The names of the captures used in the query. */
      captureNames;
      /** The quantifiers of the captures used in the query. */
      captureQuantifiers;
      /**
       * The other user-defined predicates associated with the given index.
       *
       * This includes predicates with operators other than:
       * - `match?`
       * - `eq?` and `not-eq?`
       * - `any-of?` and `not-any-of?`
       * - `is?` and `is-not?`
       * - `set!`
       */
      predicates;
      /** The properties for predicates with the operator `set!`. */
      setProperties;
      /** The properties for predicates with the operator `is?`. */
      assertedProperties;
      /** The properties for predicates with the operator `is-not?`. */
      refutedProperties;
      /** The maximum number of in-progress matches for this cursor. */
      matchLimit;
      /**
       * Create a new query from a string containing one or more S-expression
       * patterns.
       *
       * The query is associated with a particular language, and can only be run
       * on syntax nodes parsed with that language. References to Queries can be
       * shared between multiple threads.
       *
       * @link {@see https://tree-sitter.github.io/tree-sitter/using-parsers/queries}
       */
      constructor(language, source) {
        const sourceLength = C.lengthBytesUTF8(source);
        const sourceAddress = C._malloc(sourceLength + 1);
        C.stringToUTF8(source, sourceAddress, sourceLength + 1);
        const address = C._ts_query_new(
          language[0],
          sourceAddress,
          sourceLength,
          TRANSFER_BUFFER,
          TRANSFER_BUFFER + SIZE_OF_INT
        );
        if (!address) {
          const errorId = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
          const errorByte = C.getValue(TRANSFER_BUFFER, "i32");
          const errorIndex = C.UTF8ToString(sourceAddress, errorByte).length;
          const suffix = source.slice(errorIndex, errorIndex + 100).split("\n")[0];
          const word2 = suffix.match(QUERY_WORD_REGEX)?.[0] ?? "";
          C._free(sourceAddress);
          switch (errorId) {
            case QueryErrorKind.Syntax:
              throw new QueryError(QueryErrorKind.Syntax, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
            case QueryErrorKind.NodeName:
              throw new QueryError(errorId, { word: word2 }, errorIndex, word2.length);
            case QueryErrorKind.FieldName:
              throw new QueryError(errorId, { word: word2 }, errorIndex, word2.length);
            case QueryErrorKind.CaptureName:
              throw new QueryError(errorId, { word: word2 }, errorIndex, word2.length);
            case QueryErrorKind.PatternStructure:
              throw new QueryError(errorId, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
          }
        }
        const stringCount = C._ts_query_string_count(address);
        const captureCount = C._ts_query_capture_count(address);
        const patternCount = C._ts_query_pattern_count(address);
        const captureNames = new Array(captureCount);
        const captureQuantifiers = new Array(patternCount);
        const stringValues = new Array(stringCount);
        for (let i22 = 0; i22 < captureCount; i22++) {
          const nameAddress = C._ts_query_capture_name_for_id(
            address,
            i22,
            TRANSFER_BUFFER
          );
          const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
          captureNames[i22] = C.UTF8ToString(nameAddress, nameLength);
        }
        for (let i22 = 0; i22 < patternCount; i22++) {
          const captureQuantifiersArray = new Array(captureCount);
          for (let j = 0; j < captureCount; j++) {
            const quantifier = C._ts_query_capture_quantifier_for_id(address, i22, j);
            captureQuantifiersArray[j] = quantifier;
          }
          captureQuantifiers[i22] = captureQuantifiersArray;
        }
        for (let i22 = 0; i22 < stringCount; i22++) {
          const valueAddress = C._ts_query_string_value_for_id(
            address,
            i22,
            TRANSFER_BUFFER
          );
          const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
          stringValues[i22] = C.UTF8ToString(valueAddress, nameLength);
        }
        const setProperties = new Array(patternCount);
        const assertedProperties = new Array(patternCount);
        const refutedProperties = new Array(patternCount);
        const predicates = new Array(patternCount);
        const textPredicates = new Array(patternCount);
        for (let i22 = 0; i22 < patternCount; i22++) {
          const predicatesAddress = C._ts_query_predicates_for_pattern(address, i22, TRANSFER_BUFFER);
          const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
          predicates[i22] = [];
          textPredicates[i22] = [];
          const steps = new Array();
          let stepAddress = predicatesAddress;
          for (let j = 0; j < stepCount; j++) {
            const stepType = C.getValue(stepAddress, "i32");
            stepAddress += SIZE_OF_INT;
            const stepValueId = C.getValue(stepAddress, "i32");
            stepAddress += SIZE_OF_INT;
            parsePattern(
              i22,
              stepType,
              stepValueId,
              captureNames,
              stringValues,
              steps,
              textPredicates,
              predicates,
              setProperties,
              assertedProperties,
              refutedProperties
            );
          }
          Object.freeze(textPredicates[i22]);
          Object.freeze(predicates[i22]);
          Object.freeze(setProperties[i22]);
          Object.freeze(assertedProperties[i22]);
          Object.freeze(refutedProperties[i22]);
        }
        C._free(sourceAddress);
        this[0] = address;
        this.captureNames = captureNames;
        this.captureQuantifiers = captureQuantifiers;
        this.textPredicates = textPredicates;
        this.source = source;
        this.predicates = predicates;
        this.setProperties = setProperties;
        this.assertedProperties = assertedProperties;
        this.refutedProperties = refutedProperties;
        this.exceededMatchLimit = false;
        finalizer5?.register(this, address, this);
      }
      /** Delete the query, freeing its resources. */
      delete() {
        finalizer5?.unregister(this);
        C._ts_query_delete(this[0]);
        this[0] = 0;
      }
      /**
       * Iterate over all of the matches in the order that they were found.
       *
       * Each match contains the index of the pattern that matched, and a list of
       * captures. Because multiple patterns can match the same set of nodes,
       * one match may contain captures that appear *before* some of the
       * captures from a previous match.
       *
       * @param {Node} node - The node to execute the query on.
       *
       * @param {QueryOptions} options - Options for query execution.
       */
      matches(node, options = {}) {
        const startPosition = options.startPosition ?? ZERO_POINT;
        const endPosition = options.endPosition ?? ZERO_POINT;
        const startIndex = options.startIndex ?? 0;
        const endIndex = options.endIndex ?? 0;
        const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
        const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
        const startContainingIndex = options.startContainingIndex ?? 0;
        const endContainingIndex = options.endContainingIndex ?? 0;
        const matchLimit = options.matchLimit ?? 4294967295;
        const maxStartDepth = options.maxStartDepth ?? 4294967295;
        const progressCallback = options.progressCallback;
        if (typeof matchLimit !== "number") {
          throw new Error("Arguments must be numbers");
        }
        this.matchLimit = matchLimit;
        if (endIndex !== 0 && startIndex > endIndex) {
          throw new Error("`startIndex` cannot be greater than `endIndex`");
        }
        if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) {
          throw new Error("`startPosition` cannot be greater than `endPosition`");
        }
        if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) {
          throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
        }
        if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) {
          throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
        }
        if (progressCallback) {
          C.currentQueryProgressCallback = progressCallback;
        }
        marshalNode(node);
        C._ts_query_matches_wasm(
          this[0],
          node.tree[0],
          startPosition.row,
          startPosition.column,
          endPosition.row,
          endPosition.column,
          startIndex,
          endIndex,
          startContainingPosition.row,
          startContainingPosition.column,
          endContainingPosition.row,
          endContainingPosition.column,
          startContainingIndex,
          endContainingIndex,
          matchLimit,
          maxStartDepth
        );
        const rawCount = C.getValue(TRANSFER_BUFFER, "i32");
        const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
        const result = new Array(rawCount);
        this.exceededMatchLimit = Boolean(didExceedMatchLimit);
        let filteredCount = 0;
        let address = startAddress;
        for (let i22 = 0; i22 < rawCount; i22++) {
          const patternIndex = C.getValue(address, "i32");
          address += SIZE_OF_INT;
          const captureCount = C.getValue(address, "i32");
          address += SIZE_OF_INT;
          const captures = new Array(captureCount);
          address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
          if (this.textPredicates[patternIndex].every((p) => p(captures))) {
            result[filteredCount] = { patternIndex, captures };
            const setProperties = this.setProperties[patternIndex];
            result[filteredCount].setProperties = setProperties;
            const assertedProperties = this.assertedProperties[patternIndex];
            result[filteredCount].assertedProperties = assertedProperties;
            const refutedProperties = this.refutedProperties[patternIndex];
            result[filteredCount].refutedProperties = refutedProperties;
            filteredCount++;
          }
        }
        result.length = filteredCount;
        C._free(startAddress);
        C.currentQueryProgressCallback = null;
        return result;
      }
      /**
       * Iterate over all of the individual captures in the order that they
       * appear.
       *
       * This is useful if you don't care about which pattern matched, and just
       * want a single, ordered sequence of captures.
       *
       * @param {Node} node - The node to execute the query on.
       *
       * @param {QueryOptions} options - Options for query execution.
       */
      captures(node, options = {}) {
        const startPosition = options.startPosition ?? ZERO_POINT;
        const endPosition = options.endPosition ?? ZERO_POINT;
        const startIndex = options.startIndex ?? 0;
        const endIndex = options.endIndex ?? 0;
        const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
        const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
        const startContainingIndex = options.startContainingIndex ?? 0;
        const endContainingIndex = options.endContainingIndex ?? 0;
        const matchLimit = options.matchLimit ?? 4294967295;
        const maxStartDepth = options.maxStartDepth ?? 4294967295;
        const progressCallback = options.progressCallback;
        if (typeof matchLimit !== "number") {
          throw new Error("Arguments must be numbers");
        }
        this.matchLimit = matchLimit;
        if (endIndex !== 0 && startIndex > endIndex) {
          throw new Error("`startIndex` cannot be greater than `endIndex`");
        }
        if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) {
          throw new Error("`startPosition` cannot be greater than `endPosition`");
        }
        if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) {
          throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
        }
        if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) {
          throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
        }
        if (progressCallback) {
          C.currentQueryProgressCallback = progressCallback;
        }
        marshalNode(node);
        C._ts_query_captures_wasm(
          this[0],
          node.tree[0],
          startPosition.row,
          startPosition.column,
          endPosition.row,
          endPosition.column,
          startIndex,
          endIndex,
          startContainingPosition.row,
          startContainingPosition.column,
          endContainingPosition.row,
          endContainingPosition.column,
          startContainingIndex,
          endContainingIndex,
          matchLimit,
          maxStartDepth
        );
        const count2 = C.getValue(TRANSFER_BUFFER, "i32");
        const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
        const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
        const result = new Array();
        this.exceededMatchLimit = Boolean(didExceedMatchLimit);
        const captures = new Array();
        let address = startAddress;
        for (let i22 = 0; i22 < count2; i22++) {
          const patternIndex = C.getValue(address, "i32");
          address += SIZE_OF_INT;
          const captureCount = C.getValue(address, "i32");
          address += SIZE_OF_INT;
          const captureIndex = C.getValue(address, "i32");
          address += SIZE_OF_INT;
          captures.length = captureCount;
          address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
          if (this.textPredicates[patternIndex].every((p) => p(captures))) {
            const capture = captures[captureIndex];
            const setProperties = this.setProperties[patternIndex];
            capture.setProperties = setProperties;
            const assertedProperties = this.assertedProperties[patternIndex];
            capture.assertedProperties = assertedProperties;
            const refutedProperties = this.refutedProperties[patternIndex];
            capture.refutedProperties = refutedProperties;
            result.push(capture);
          }
        }
        C._free(startAddress);
        C.currentQueryProgressCallback = null;
        return result;
      }
      /** Get the predicates for a given pattern. */
      predicatesForPattern(patternIndex) {
        return this.predicates[patternIndex];
      }
      /**
       * Disable a certain capture within a query.
       *
       * This prevents the capture from being returned in matches, and also
       * avoids any resource usage associated with recording the capture.
       */
      disableCapture(captureName) {
        const captureNameLength = C.lengthBytesUTF8(captureName);
        const captureNameAddress = C._malloc(captureNameLength + 1);
        C.stringToUTF8(captureName, captureNameAddress, captureNameLength + 1);
        C._ts_query_disable_capture(this[0], captureNameAddress, captureNameLength);
        C._free(captureNameAddress);
      }
      /**
       * Disable a certain pattern within a query.
       *
       * This prevents the pattern from matching, and also avoids any resource
       * usage associated with the pattern. This throws an error if the pattern
       * index is out of bounds.
       */
      disablePattern(patternIndex) {
        if (patternIndex >= this.predicates.length) {
          throw new Error(
            `Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`
          );
        }
        C._ts_query_disable_pattern(this[0], patternIndex);
      }
      /**
       * Check if, on its last execution, this cursor exceeded its maximum number
       * of in-progress matches.
       */
      didExceedMatchLimit() {
        return this.exceededMatchLimit;
      }
      /** Get the index where the given pattern starts in the query's source. */
      startIndexForPattern(patternIndex) {
        if (patternIndex >= this.predicates.length) {
          throw new Error(
            `Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`
          );
        }
        const byteOffset = C._ts_query_start_byte_for_pattern(this[0], patternIndex);
        return indexForByteOffset(this.source, byteOffset);
      }
      /** Get the index where the given pattern ends in the query's source. */
      endIndexForPattern(patternIndex) {
        if (patternIndex >= this.predicates.length) {
          throw new Error(
            `Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`
          );
        }
        const byteOffset = C._ts_query_end_byte_for_pattern(this[0], patternIndex);
        return indexForByteOffset(this.source, byteOffset);
      }
      /** Get the number of patterns in the query. */
      patternCount() {
        return C._ts_query_pattern_count(this[0]);
      }
      /** Get the index for a given capture name. */
      captureIndexForName(captureName) {
        return this.captureNames.indexOf(captureName);
      }
      /** Check if a given pattern within a query has a single root node. */
      isPatternRooted(patternIndex) {
        return C._ts_query_is_pattern_rooted(this[0], patternIndex) === 1;
      }
      /** Check if a given pattern within a query has a single root node. */
      isPatternNonLocal(patternIndex) {
        return C._ts_query_is_pattern_non_local(this[0], patternIndex) === 1;
      }
      /**
       * Check if the step at the given index in the query's source is 'definite'.
       *
       * A query step is 'definite' if its parent pattern will be guaranteed to
       * match successfully once it reaches the step.
       */
      isPatternGuaranteedAtStep(index2) {
        const byteOffset = C.lengthBytesUTF8(this.source.slice(0, index2));
        return C._ts_query_is_pattern_guaranteed_at_step(this[0], byteOffset) === 1;
      }
    };
    module.exports.default = module.exports;
  }
});

// src/plan/json.ts
function parseExact(text2) {
  const keepDigits = (token) => token[0] === '"' || String(Number(token)) === token ? token : `"${EXACT_NUMBER}${token}"`;
  return JSON.parse(MAY_HOLD_LONG_NUMBER.test(text2) ? text2.replace(STRING_OR_LONG_NUMBER, keepDigits) : text2);
}
function stringifyExact(value) {
  return JSON.stringify(value).replace(/"\ue000(-?[\d.eE+-]+)"/g, "$1");
}
function embeddedJson(text2) {
  if (!/^\s*[{[]/.test(text2)) return void 0;
  try {
    return parseExact(text2);
  } catch {
    return void 0;
  }
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function child(value, step) {
  return typeof value === "object" && value !== null && Object.hasOwn(value, step) ? value[step] : void 0;
}
function valueAt(value, path18) {
  return path18.reduce(child, value);
}
function childMask(mask, step) {
  return mask === true || child(mask, step);
}
function maskAt(mask, path18) {
  return path18.reduce(childMask, mask);
}
function marksAnything(mask) {
  if (typeof mask !== "object" || mask === null) return mask === true;
  for (const key in mask) if (marksAnything(mask[key])) return true;
  return false;
}
function isEmpty(value) {
  if (typeof value !== "object") return value === void 0 || value === "";
  for (const _ in value) return false;
  return true;
}
function formatPath(path18) {
  const spell4 = (step, index2) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[\w-]+$/.test(step) ? `${index2 > 0 ? "." : ""}${step}` : `[${JSON.stringify(step)}]`;
  };
  return path18.map(spell4).join("");
}
function stringsIn(value, found = []) {
  if (typeof value === "string") found.push(value);
  else if (typeof value === "object") for (const key in value) stringsIn(value[key], found);
  return found;
}
var EXACT_NUMBER, MAY_HOLD_LONG_NUMBER, STRING_OR_LONG_NUMBER;
var init_json = __esm({
  "src/plan/json.ts"() {
    "use strict";
    EXACT_NUMBER = "\uE000";
    MAY_HOLD_LONG_NUMBER = /\d[\d.]{15}[\d.eE+-]*\s*[,\]}]/;
    STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g;
  }
});

// src/stacks/stack.ts
function defaultName(directory, workspace) {
  return (directory === "." ? "root" : directory) + (workspace && workspace !== "default" ? `@${workspace}` : "");
}
function plainStack(directory) {
  const settings = { tool: void 0, workspace: void 0, varFiles: [], backendConfig: [], planArgs: [], env: {}, matrix: {} };
  return { name: defaultName(directory), directory, ...settings };
}
function settingsOf({ directory, tool, workspace, varFiles, backendConfig, planArgs, env, matrix }) {
  return { directory, tool, workspace, varFiles, backendConfig, planArgs, env, matrix };
}
function flagValues(args2, flag) {
  return args2.flatMap((arg, at) => {
    const [, name2, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    return name2 === flag ? [value ?? args2[at + 1] ?? ""] : [];
  });
}
function varFilesGiven(stack2) {
  return [...stack2.varFiles, ...flagValues(stack2.planArgs, "var-file")];
}
function backendFiles(stack2) {
  return stack2.backendConfig.filter((setting) => !setting.includes("="));
}
var init_stack = __esm({
  "src/stacks/stack.ts"() {
    "use strict";
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS2({
  "node_modules/picomatch/lib/constants.js"(exports2, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS2({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path18, { windows } = {}) => {
      const segs = path18.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS2({
  "node_modules/picomatch/lib/scan.js"(exports2, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code2) => {
      return code2 === CHAR_FORWARD_SLASH || code2 === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts2 = [];
      let str = input;
      let index2 = -1;
      let start2 = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob2 = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code2;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index2 >= length;
      const peek = () => str.charCodeAt(index2 + 1);
      const advance = () => {
        prev = code2;
        return str.charCodeAt(++index2);
      };
      while (index2 < length) {
        code2 = advance();
        let next;
        if (code2 === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code2 = advance();
          if (code2 === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code2 === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code2 = advance())) {
            if (code2 === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code2 === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code2 === CHAR_DOT && (code2 = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob2 = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob2 = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code2 === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_FORWARD_SLASH) {
          slashes.push(index2);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index2 === start2 + 1) {
            start2 += 2;
            continue;
          }
          lastIndex = index2 + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code2 === CHAR_PLUS || code2 === CHAR_AT || code2 === CHAR_ASTERISK || code2 === CHAR_QUESTION_MARK || code2 === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob2 = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code2 === CHAR_EXCLAMATION_MARK && index2 === start2) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code2 = advance())) {
                if (code2 === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code2 === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code2 === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob2 = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob2 = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob2 = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index2 === start2) {
          negated = token.negated = true;
          start2++;
          continue;
        }
        if (opts.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
          isGlob2 = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code2 = advance())) {
              if (code2 === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code2 === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob2 === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob2 = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start2 > 0) {
        prefix = str.slice(0, start2);
        str = str.slice(start2);
        lastIndex -= start2;
      }
      if (base && isGlob2 === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob2 === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start: start2,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob: isGlob2,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start2;
          const i3 = slashes[idx];
          const value2 = input.slice(n2, i3);
          if (opts.tokens) {
            if (idx === 0 && start2 !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i3 >= start2) {
            parts2.push(value2);
            prevIndex = i3;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start2;
        const value = input.slice(n);
        parts2.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts2;
      }
      return state;
    };
    module2.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS2({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants;
    var expandRange = (args2, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args2, options);
      }
      args2.sort();
      const value = `[${args2.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args2.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts2 = [];
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts2.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts2.push(value);
      return parts2;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i3 = 0; i3 < values.length; i3++) {
        for (let j = i3 + 1; j < values.length; j++) {
          const a = values[i3];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let escaped = false;
      for (let i3 = 1; i3 < pattern.length; i3++) {
        const ch = pattern[i3];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i3 !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i3),
              end: i3
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index2 = 0;
      const chars = [];
      while (index2 < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index2), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index2 += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body2, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max2 = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body2).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max2) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max2 = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max2) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max2}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants.globChars(opts.windows);
      const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack2 = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment2 = (type) => {
        state[type]++;
        stack2.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack2.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment2("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body2 = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body2, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal2;
          open.output = safeOutput || utils.escapeRegex(literal2);
          for (let i3 = token.tokensIndex + 1; i3 < tokens.length; i3++) {
            tokens[i3].value = "";
            tokens[i3].output = "";
            delete tokens[i3].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc2, chars, first, rest, index2) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc2) {
              return esc2 + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index2 === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc2) {
              return esc2 + first + (rest ? star : "");
            }
            return star;
          }
          return esc2 ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix2 = POSIX_REGEX_SOURCE[rest2];
                if (posix2) {
                  prev.value = pre + posix2;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment2("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment2("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment2("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range2 = [];
            for (let i3 = arr.length - 1; i3 >= 0; i3--) {
              tokens.pop();
              if (arr[i3].type === "brace") {
                break;
              }
              if (arr[i3].type !== "dots") {
                range2.unshift(arr[i3].value);
              }
            }
            output = expandRange(range2, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out2 = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out2;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack2[stack2.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max2 = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max2) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max2}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse3;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS2({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants = require_constants();
    var isObject3 = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch4 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch4(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject3(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix2 = opts.windows;
      const regex = isState ? picomatch4.compileRe(glob, options) : picomatch4.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch4(opts.ignore, ignoreOpts, returnState);
      }
      const matcher2 = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch4.test(input, regex, options, { glob, posix: posix2 });
        const result = { glob, state, regex, posix: posix2, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher2.state = state;
      }
      return matcher2;
    };
    picomatch4.test = (input, regex, options, { glob, posix: posix2 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format2 = opts.format || (posix2 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format2 ? format2(input) : input;
      if (match === false) {
        output = format2 ? format2(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch4.matchBase(input, regex, options, posix2);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch4.matchBase = (input, glob, options, posix2 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch4.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix2 }));
    };
    picomatch4.isMatch = (str, patterns, options) => picomatch4(patterns, options)(str);
    picomatch4.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch4.parse(p, options));
      return parse3(pattern, { ...options, fastpaths: false });
    };
    picomatch4.scan = (input, options) => scan(input, options);
    picomatch4.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch4.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch4.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed2 = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed2.output = parse3.fastpaths(input, options);
      }
      if (!parsed2.output) {
        parsed2 = parse3(input, options);
      }
      return picomatch4.compileRe(parsed2, options, returnOutput, returnState);
    };
    picomatch4.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err3) {
        if (options && options.debug === true) throw err3;
        return /$^/;
      }
    };
    picomatch4.constants = constants;
    module2.exports = picomatch4;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS2({
  "node_modules/picomatch/index.js"(exports2, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch4(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch4, pico);
    module2.exports = picomatch4;
  }
});

// node_modules/shell-quote/quote.js
var require_quote = __commonJS2({
  "node_modules/shell-quote/quote.js"(exports2, module2) {
    "use strict";
    var OPS = (
      /** @type {const} */
      [
        "||",
        "&&",
        ";;&",
        ";;",
        ";&",
        "|&",
        "<(",
        ">(",
        "<<<",
        "<<-",
        "<<",
        ">>",
        ">&",
        ">|",
        "&>>",
        "&>",
        "<&",
        "<>",
        "&",
        ";",
        "(",
        ")",
        "|",
        "<",
        ">"
      ]
    );
    var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
    var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;
    module2.exports = function quote2(xs) {
      var sawComment = false;
      return xs.map(function(s) {
        if (sawComment && typeof s === "string" && LINE_TERMINATORS.test(s)) {
          throw new TypeError("a token after a `comment` must not contain line terminators");
        }
        if (s === "") {
          return (
            /** @type {const} */
            "''"
          );
        }
        if (s && typeof s === "object") {
          if ("op" in s && s.op === "glob") {
            if (typeof s.pattern !== "string") {
              throw new TypeError("glob token requires a string `pattern`");
            }
            if (LINE_TERMINATORS.test(s.pattern)) {
              throw new TypeError("glob `pattern` must not contain line terminators");
            }
            if (s.pattern === "") {
              return (
                /** @type {const} */
                "''"
              );
            }
            return s.pattern.replace(GLOB_SHELL_SPECIAL, "\\$&");
          }
          if ("op" in s && typeof s.op === "string") {
            if (OPS.indexOf(s.op) < 0) {
              throw new TypeError("invalid `op` value: " + JSON.stringify(s.op));
            }
            return s.op.replace(/[\s\S]/g, "\\$&");
          }
          if ("comment" in s && typeof s.comment === "string") {
            if (LINE_TERMINATORS.test(s.comment)) {
              throw new TypeError("`comment` must not contain line terminators");
            }
            sawComment = true;
            return "#" + s.comment;
          }
          throw new TypeError("unrecognized object token shape");
        }
        if (/'/.test(s) && /!/.test(s)) {
          return "'" + s.replace(/'/g, `'"'"'`) + "'";
        }
        if (/["\s\\]/.test(s) && !/'/.test(s)) {
          return "'" + s + "'";
        }
        if (/["'\s]/.test(s)) {
          return '"' + s.replace(/(["\\$`])/g, "\\$1") + '"';
        }
        return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, "$1\\$2");
      }).join(" ");
    };
  }
});

// node_modules/shell-quote/parse.js
var require_parse2 = __commonJS2({
  "node_modules/shell-quote/parse.js"(exports2, module2) {
    "use strict";
    var CONTROL = (
      /** @type {const} */
      "(?:" + /** @type {const} */
      [
        "\\|\\|",
        "\\&(?:\\&|>>?)",
        // `&&`, `&>`, and `&>>`
        ";;\\&?",
        // `;;` and `;;&`
        "[;|]\\&",
        // `;&` and `|&`
        "\\<\\(",
        "\\<\\<\\<",
        "\\<\\<-",
        "\\<\\<(?!\\()",
        // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
        ">>",
        ">[&|(]",
        // `>&`, `>|`, and `>(`
        "<[&>]",
        // `<&` and `<>`
        "[&;()|<>]"
      ].join(
        /** @type {const} */
        "|"
      ) + /** @type {const} */
      ")"
    );
    var controlRE = new RegExp("^" + CONTROL + "$");
    var META = (
      /** @type {const} */
      "|&;()<> \\t"
    );
    var SINGLE_QUOTE = (
      /** @type {const} */
      "'([^']*?)'"
    );
    var ANSI_C_BODY = "(?:\\\\[\\s\\S]|[^\\\\'])*?";
    var ANSI_C_QUOTE = "\\$'" + ANSI_C_BODY + "'";
    var ansiCAt = new RegExp("\\$'" + ANSI_C_BODY + "(?:(')|\\\\?$)", "g");
    var ANSI_C_LETTERS = "abeEfnrtv";
    var ANSI_C_CHARS = "\x07\b\x1B\x1B\f\n\r	\v";
    var SQ = (
      /** @type {const} */
      "'"
    );
    var DQ = (
      /** @type {const} */
      '"'
    );
    var DS = (
      /** @type {const} */
      "$"
    );
    var BT = (
      /** @type {const} */
      "`"
    );
    var TOKEN2 = "";
    var mult = (
      /** @type {const} */
      4294967296
    );
    for (i3 = 0; i3 < 4; i3++) {
      TOKEN2 += (mult * Math.random()).toString(16);
    }
    var i3;
    var startsWithToken = new RegExp("^" + TOKEN2);
    function matchAll(s, r) {
      r.lastIndex = 0;
      var matches = [];
      var matchObj;
      while (matchObj = r.exec(s)) {
        matches[matches.length] = matchObj;
        if (r.lastIndex === matchObj.index) {
          r.lastIndex += 1;
        }
      }
      r.lastIndex = 0;
      return matches;
    }
    function getVar(env, pre, key) {
      var r = typeof env === "function" ? env(key) : env[key];
      if (typeof r === "undefined" && key != "") {
        r = "";
      } else if (typeof r === "undefined") {
        r = "$";
      }
      if (typeof r === "object") {
        return pre + TOKEN2 + JSON.stringify(r) + TOKEN2;
      }
      return pre + r;
    }
    var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
    function expandAnsiCEscape(m, escape) {
      var kind = escape.charAt(0);
      if (kind === "c") {
        var ctrl = escape.charAt(1);
        return ctrl === "?" ? "\x7F" : String.fromCharCode(ctrl.charCodeAt(0) & 31);
      }
      if (kind === "x" || kind === "u" || kind === "U") {
        var cp = parseInt(escape.slice(1), 16);
        if (cp > 1114111) {
          return m;
        }
        return String.fromCharCode.apply(null, cp > 65535 ? [55232 + (cp >> 10), 56320 + (cp & 1023)] : [cp]);
      }
      if (kind >= "0" && kind <= "7") {
        return String.fromCharCode(parseInt(escape, 8) & 255);
      }
      var letter = ANSI_C_LETTERS.indexOf(escape);
      return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
    }
    function expandAnsiC(body2) {
      return body2.replace(ansiCEscape, expandAnsiCEscape).split("\0")[0];
    }
    function closesAnsiC(s, i4) {
      ansiCAt.lastIndex = i4;
      return !!/** @type {RegExpExecArray} */
      ansiCAt.exec(s)[1];
    }
    var chunkerBS = "";
    var chunker = /(?:)/g;
    var continuable = /(?:)/g;
    var escapes = /(?:)/g;
    function parseInternal(string3, env, opts) {
      if (!opts) {
        opts = {};
      }
      var BS = opts.escape || "\\";
      var ifs = opts.splitUnquoted === true ? " 	\n" : typeof opts.splitUnquoted === "string" ? opts.splitUnquoted : "";
      if (BS !== chunkerBS) {
        var BAREWORD = "(\\" + BS + `['"$\\` + BS + META + "]|\\$\\$|\\$(?!" + ANSI_C_QUOTE.slice(2) + `)|[^ \\t\\n\\r\\v\\f'"$` + META + "])+";
        var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';
        chunker = new RegExp([
          "(" + CONTROL + ")",
          // control chars
          "#[^\\n]*",
          // a comment, which runs to the end of its line
          "(" + ANSI_C_QUOTE + "|" + BAREWORD + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE + ")+"
        ].join("|"), "g");
        continuable = new RegExp([
          "(^|[\\n\\r\\v\\f" + META + "])(?:\\" + BS + "\\n)*(#[^\\n]*)",
          // a comment, only at the start of a word
          "\\$\\$|" + ANSI_C_QUOTE + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE,
          "\\" + BS + "[\\s\\S]"
        ].join("|"), "g");
        escapes = new RegExp("(\\" + BS + "[^\\n])|\\" + BS + "\\n", "g");
        chunkerBS = BS;
      }
      if (typeof string3 === "string" && string3.indexOf(BS + "\n") >= 0) {
        string3 = string3.replace(continuable, function(m, before, comment) {
          if (comment) {
            return before + comment;
          }
          return m.charAt(0) === DQ || m === BS + "\n" ? m.replace(escapes, "$1") : m;
        });
      }
      var matches = matchAll(string3, chunker);
      if (matches.length === 0) {
        return [];
      }
      if (!env) {
        env = {};
      }
      return matches.map(function(match) {
        var s = match[0];
        if (s.charAt(0) === "#") {
          return { comment: s.slice(1) };
        }
        if (controlRE.test(s)) {
          return (
            /** @type {ControlOperator} */
            { op: s }
          );
        }
        var quote2 = false;
        var esc2 = false;
        var out2 = "";
        var words2 = [];
        var sawQuote = false;
        var pendingNw = null;
        var isGlob2 = false;
        var sawObject = false;
        var i4;
        function parseEnvVar() {
          i4 += 1;
          var varend;
          var varname;
          var char = s.charAt(i4);
          if (char === "{") {
            i4 += 1;
            if (s.charAt(i4) === "}") {
              throw new Error("Bad substitution: " + s.slice(i4 - 2, i4 + 1));
            }
            var depth = 1;
            varend = i4;
            while (depth > 0 && varend < s.length) {
              if (s.charAt(varend) === "{" && s.charAt(varend - 1) === "$") {
                depth += 1;
              } else if (s.charAt(varend) === "}") {
                depth -= 1;
              }
              varend += 1;
            }
            if (depth !== 0) {
              throw new Error("Bad substitution: " + s.slice(i4));
            }
            varend -= 1;
            varname = s.slice(i4, varend);
            i4 = varend;
          } else if (/[*@#?$!-]/.test(char)) {
            varname = char;
          } else {
            var slicedFromI = s.slice(i4);
            varend = slicedFromI.match(/[^\w\d_]/);
            if (!varend) {
              varname = slicedFromI;
              i4 = s.length;
            } else {
              varname = slicedFromI.slice(0, varend.index);
              i4 += /** @type {number} */
              varend.index - 1;
            }
          }
          return getVar(
            /** @type {NonNullable<typeof env>} */
            env,
            "",
            varname
          );
        }
        function pushWord() {
          if (out2 !== "" || !sawObject) {
            words2[words2.length] = isGlob2 ? (
              /** @type {GlobPattern} */
              { op: "glob", pattern: out2 }
            ) : out2;
          }
          out2 = "";
          isGlob2 = false;
          sawObject = false;
        }
        function flushRun() {
          if (pendingNw === null) {
            return;
          }
          if (pendingNw > 0 || out2 !== "" || sawObject) {
            pushWord();
          }
          for (var fe = 1; fe < pendingNw; fe += 1) {
            words2[words2.length] = "";
          }
          pendingNw = null;
        }
        function append(value2) {
          flushRun();
          if (!startsWithToken.test(value2)) {
            out2 += value2;
            return;
          }
          if (out2 !== "") {
            pushWord();
          }
          words2[words2.length] = value2;
          sawObject = true;
        }
        for (i4 = 0; i4 < s.length; i4++) {
          var c = s.charAt(i4);
          if (ifs && c !== DS) {
            flushRun();
          }
          isGlob2 = isGlob2 || !esc2 && !quote2 && (c === "*" || c === "?");
          if (esc2) {
            out2 += c;
            esc2 = false;
          } else if (quote2) {
            if (c === quote2) {
              quote2 = false;
            } else if (quote2 == SQ) {
              out2 += c;
            } else {
              if (c === BS) {
                i4 += 1;
                c = s.charAt(i4);
                if (c === DQ || c === BS || c === DS || c === BT) {
                  out2 += c;
                } else {
                  out2 += BS + c;
                }
              } else if (c === DS) {
                append(parseEnvVar());
              } else {
                out2 += c;
              }
            }
          } else if (c === DQ || c === SQ) {
            quote2 = c;
            sawQuote = true;
          } else if (controlRE.test(c)) {
            return (
              /** @type {ControlOperator} */
              { op: s }
            );
          } else if (c === BS) {
            esc2 = true;
          } else if (c === DS && s.charAt(i4 + 1) === SQ && closesAnsiC(s, i4)) {
            flushRun();
            sawQuote = true;
            out2 += expandAnsiC(s.slice(i4 + 2, ansiCAt.lastIndex - 1));
            i4 = ansiCAt.lastIndex - 1;
          } else if (c === DS) {
            var value = parseEnvVar();
            if (!ifs || startsWithToken.test(value)) {
              append(value);
            } else {
              for (var vi = 0; vi < value.length; vi += 1) {
                var vc = value.charAt(vi);
                if (ifs.indexOf(vc) < 0) {
                  flushRun();
                  out2 += vc;
                } else if (pendingNw === null) {
                  pendingNw = vc === " " || vc === "	" || vc === "\n" ? 0 : 1;
                } else if (vc !== " " && vc !== "	" && vc !== "\n") {
                  pendingNw += 1;
                }
              }
            }
          } else {
            out2 += c;
          }
        }
        flushRun();
        if (out2 !== "" || !ifs || sawQuote && words2.length === 0) {
          pushWord();
        }
        return words2;
      }).reduce(
        function(prev, arg) {
          [].concat(arg).forEach(function(entry) {
            prev[prev.length] = entry;
          });
          return prev;
        },
        /** @type {ParseEntry[]} */
        []
      );
    }
    module2.exports = function parse3(s, env, opts) {
      var mapped = parseInternal(s, env, opts);
      if (typeof env !== "function") {
        return mapped;
      }
      return mapped.map(function(entry) {
        return typeof entry === "string" && startsWithToken.test(entry) ? JSON.parse(entry.split(TOKEN2)[1]) : entry;
      });
    };
  }
});

// node_modules/shell-quote/index.js
var require_shell_quote = __commonJS2({
  "node_modules/shell-quote/index.js"(exports2) {
    "use strict";
    exports2.quote = require_quote();
    exports2.parse = require_parse2();
  }
});

// src/options.ts
function refuse(name2, value, wanted) {
  throw new ReviewError(`${code(name2)} is ${code(value)}, but must be ${wanted}.`);
}
function choice(choices, about) {
  const parse3 = (value, name2) => choices.find((one3) => one3 === value.toLowerCase()) ?? refuse(name2, value, codeList(choices, 9, "or"));
  return { placeholder: choices.join("|"), ...about, parse: parse3 };
}
function matching(pattern, wanted, about) {
  return { ...about, parse: (value, name2) => value === "" ? void 0 : pattern.test(value) ? value : refuse(name2, value, wanted) };
}
function splitArguments(value, name2) {
  const words2 = (0, import_shell_quote.parse)(value, (variable) => `$${variable}`).map((word2) => {
    if (typeof word2 === "string") return word2;
    if ("pattern" in word2) return word2.pattern;
    throw new ReviewError(`${code(name2)} holds a shell operator or a comment. It is not run by a shell, so quote that argument.`);
  });
  const reserved = words2.find(
    (word2) => /^--?(?:out|lock|input|json|chdir|generate-config-out|state-out|detailed-exitcode)(?:=|$)/.test(word2)
  );
  if (reserved && !/^--?(?:lock|input)=false$/.test(reserved)) {
    throw new ReviewError(
      `${code(name2)} cannot hold ${code(reserved.split("=")[0] ?? "")}, since planward sets how the plan is run and saved. Leave it out.`
    );
  }
  return words2;
}
function specsFor(entry) {
  return Object.entries(OPTIONS).filter(([, spec]) => (spec.only ?? entry) === entry);
}
function readOptions(entry, given) {
  const read = ([name2, spec]) => {
    const value = (spec.only ?? entry) === entry ? given(name2, spec)?.trim() : void 0;
    const fallback = spec.default?.startsWith("${{") ? "" : spec.default;
    return [name2, spec.parse(value || (fallback ?? ""), entry === "cli" ? `--${spec.flag ?? name2}` : name2)];
  };
  return Object.fromEntries(Object.entries(OPTIONS).map(read));
}
var import_shell_quote, text, lines, TOOLS, OPTIONS;
var init_options = __esm({
  "src/options.ts"() {
    "use strict";
    import_shell_quote = __toESM2(require_shell_quote());
    init_errors();
    init_prose();
    text = (about) => ({ ...about, parse: (value) => value || void 0 });
    lines = (about) => ({
      ...about,
      many: true,
      parse: (value) => value.split(/\r?\n/).map((line) => line.trim()).filter(Boolean)
    });
    TOOLS = ["terraform", "tofu", "terragrunt"];
    OPTIONS = {
      "working-directory": lines({
        only: "action",
        description: "Folders or globs to review, one a line. By default, the stacks that the change affects."
      }),
      "plan-file": lines({
        flag: "plan",
        placeholder: "FILE",
        description: "Saved plans (JSON or binary; globs work) to review instead of planning. On the command line, `-` reads standard input."
      }),
      tool: choice(["auto", ...TOOLS], {
        default: "auto",
        description: "The program that plans. `auto` goes by the files in the stack, and then by what is installed."
      }),
      workspace: text({ placeholder: "NAME", description: "The workspace to plan. It must exist." }),
      "var-file": lines({ placeholder: "FILE", description: "Variable files, from each stack's folder." }),
      "backend-config": lines({
        placeholder: "FILE|KEY=VALUE",
        description: "Backend settings for `init`: files from each stack's folder, or `key=value`."
      }),
      "plan-args": { placeholder: "ARGS", description: "More arguments for `plan`, quoted as in a shell.", parse: splitArguments },
      "config-file": text({
        placeholder: "FILE",
        description: "The configuration, by default `.github/planward.yml` in the repository's root."
      }),
      "fail-on": choice(["error", "warning", "never"], {
        default: "error",
        description: "The lowest severity that fails: `error`, `warning` or `never`. A review that could not be done always fails."
      }),
      comment: choice(["auto", "always", "never"], {
        only: "action",
        default: "auto",
        description: "`auto` posts no new comment when nothing changes, but updates an old one. Also `always` and `never`."
      }),
      "show-values": choice(["auto", "true", "false"], {
        default: "auto",
        description: "Whether attribute values appear in any output. `auto` shows them in a private repository and on the command line. Secrets never appear."
      }),
      verify: choice(["true", "false"], {
        default: "true",
        description: "Plan again when a finding blocks: to prove the moves, and to see what the base commit plans."
      }),
      "timeout-minutes": matching(/^(?=.*[1-9])\d{1,4}(?:\.\d+)?$/, "a number of minutes", {
        default: "60",
        placeholder: "MINUTES",
        description: "How long each command of the engine may take."
      }),
      parallelism: matching(/^[1-9]\d?$/, "a number from 1 to 99", {
        placeholder: "STACKS",
        description: "How many stacks are planned at once. By default one more than the machine has processors, and at most 8."
      }),
      id: matching(/^\w+(?:[./-]\w+)*$/, "letters and digits, joined by `-`, `_`, `.` or `/`", {
        only: "action",
        description: "Tells several uses in one pull request apart. Each gets its own comment and the status `planward/ID`."
      }),
      "pr-number": matching(/^[1-9]\d*$/, "a pull request's number", {
        only: "action",
        description: "The pull request to review under `workflow_dispatch`."
      }),
      command: choice(["review", "stacks", "plan", "report"], {
        only: "action",
        default: "review",
        description: "`review` does everything in one job. For a matrix: `stacks` lists the work, `plan` writes one part, and `report` judges the parts and posts."
      }),
      stack: lines({ placeholder: "NAME", description: "Only the stacks of these names. For `command: plan`, pass `matrix.stack`." }),
      reports: text({ only: "action", description: "For `command: report`, the folder under which the parts are." }),
      "github-token": text({
        only: "action",
        default: "${{ github.token }}",
        description: "The token for the comment, the status and approvals. The engine never gets it."
      }),
      base: text({
        only: "cli",
        placeholder: "REF",
        description: "The branch or commit that the change is compared with, by default the repository's main branch."
      }),
      format: choice(["text", "markdown", "json"], { only: "cli", default: "text", description: "How the report is printed." })
    };
  }
});

// src/plan/read.ts
function refuseOversized(bytes) {
  if (bytes <= MAX_PLAN_BYTES) return;
  throw new ReviewError(
    `The plan is larger than the limit of ${MAX_PLAN_BYTES / 1e6} MB. Split the stack, or check that this is the right file.`
  );
}
function whyNotJson(text2) {
  if (text2.trim() === "") return `The plan is empty, so the command that wrote it probably failed. ${CURE}`;
  if (text2.slice(0, 20).includes("\0")) {
    return "The plan is UTF-16, as PowerShell's `>` writes it. Save it with `| Out-File -Encoding utf8`, or pass the plan file itself.";
  }
  if (text2.slice(0, 200).includes('"@level"')) return `This is the event stream of \`plan -json\`, which holds no values. ${CURE}`;
  if (/^\[command\]|^::(debug|set-output)/m.test(text2)) {
    return "The plan holds a setup action's log lines. Set `terraform_wrapper: false` (or `tofu_wrapper`), or pass the plan file itself.";
  }
  if (/^\s*\{/.test(text2)) return "The plan is cut off or is not valid JSON. Write it again with `terraform show -json PLANFILE`.";
  return `The plan is not JSON. ${CURE}`;
}
function parsePlan(text2) {
  let parsed2;
  try {
    parsed2 = parseExact(text2);
  } catch {
    throw new ReviewError(whyNotJson(text2));
  }
  if (!isObject(parsed2)) throw new ReviewError(`This JSON is not a plan. ${CURE}`);
  if ("@level" in parsed2) throw new ReviewError(whyNotJson(text2));
  if ("lineage" in parsed2 || "values" in parsed2) throw new ReviewError(`This is a state, not a plan. ${CURE}`);
  if (!isObject(parsed2.planned_values) && !Array.isArray(parsed2.resource_changes)) throw new ReviewError(`This JSON is not a plan. ${CURE}`);
  const plan = parsed2;
  if (plan.errored)
    throw new ReviewError("The plan is marked as errored, so it lacks changes. Fix the error that `plan` printed, and plan again.");
  if (!/^[01]\./.test(plan.format_version ?? "1.0")) {
    throw new ReviewError(
      `The plan has format version ${code(String(plan.format_version))}, and only 0.x and 1.x are known. Upgrade planward.`
    );
  }
  return plan;
}
function readValueChange(raw) {
  return {
    action: ACTIONS.get(String(raw.actions)) ?? "unknown",
    before: raw.before,
    after: raw.after,
    unknown: raw.after_unknown,
    beforeMask: raw.before_sensitive,
    afterMask: raw.after_sensitive
  };
}
function readChange(raw, modules) {
  const change = raw?.change;
  if (typeof raw?.address !== "string" || !Array.isArray(change?.actions)) {
    throw new ReviewError(`A change in the plan has no address or no actions. ${CURE}`);
  }
  const hasParts = raw.type && raw.name && (raw.module_address || !raw.address.startsWith("module.")) && (raw.index !== void 0 || !raw.address.endsWith("]"));
  const steps = hasParts ? void 0 : parseAddress(raw.address);
  const step = steps?.pop() ?? { block: `${raw.mode === "data" ? "data." : ""}${raw.type}.${raw.name}`, key: raw.index ?? void 0 };
  const module2 = steps ? modules.of(steps) : modules.at(raw.module_address ?? "");
  return {
    address: raw.address,
    module: module2,
    managed: raw.mode !== "data" && raw.mode !== "ephemeral",
    type: raw.type ?? step.block.split(".").at(-2) ?? "",
    block: step.block,
    key: step.key,
    actions: change.actions,
    action: ACTIONS.get(change.actions.join()) ?? "unknown",
    before: isObject(change.before) ? change.before : void 0,
    after: isObject(change.after) ? change.after : void 0,
    unknown: change.after_unknown,
    beforeMask: change.before_sensitive,
    afterMask: change.after_sensitive,
    identity: change.before_identity,
    replacePaths: change.replace_paths ?? [],
    reason: raw.action_reason,
    deposed: raw.deposed,
    previousAddress: raw.previous_address === raw.address ? void 0 : raw.previous_address,
    importing: change.importing ?? void 0
  };
}
function readChanges(raw, modules) {
  if (raw && !Array.isArray(raw)) throw new ReviewError(`The plan's changes are not a list. ${CURE}`);
  return (raw ?? []).map((entry) => readChange(entry, modules)).filter((change) => change.managed || change.actions[0] !== "open").sort((a, b) => compareText(a.address, b.address) || compareText(a.deposed ?? "", b.deposed ?? ""));
}
function readState(module2, objects, depth) {
  if (depth > MAX_MODULE_DEPTH2) throw new ReviewError(`The plan nests modules deeper than the limit of ${MAX_MODULE_DEPTH2}.`);
  for (const { address, mode, values, sensitive_values: mask } of module2?.resources ?? []) {
    objects.push({ address, managed: mode !== "data", values, mask });
  }
  for (const inner of module2?.child_modules ?? []) readState(inner, objects, depth + 1);
  return objects;
}
function readFailedChecks(plan) {
  return (plan.checks ?? []).flatMap((check) => check.instances ?? [{ ...check, problems: [] }]).filter((check) => check.status === "fail" || check.status === "error").map((check) => ({
    address: check.address?.to_display ?? "check",
    problems: (check.problems ?? []).map((problem) => problem.message ?? "")
  }));
}
function readPlan(text2) {
  const raw = parsePlan(text2);
  const modules = new ModuleInstances();
  const changes = readChanges(raw.resource_changes, modules);
  const byAddress = /* @__PURE__ */ new Map();
  for (const change of changes) if (!change.deposed) byAddress.set(change.address, change);
  return {
    engineVersion: raw.terraform_version,
    complete: raw.complete !== false && !raw.deferred_changes?.length,
    changes,
    byAddress,
    drift: readChanges(raw.resource_drift, modules),
    outputs: new Map(Object.entries(raw.output_changes ?? {}).map(([name2, change]) => [name2, readValueChange(change)])),
    modules,
    state: readState(raw.prior_state?.values?.root_module, [], 0),
    variables: Object.fromEntries(Object.entries(raw.variables ?? {}).map(([name2, variable]) => [name2, variable?.value])),
    configuration: raw.configuration?.root_module,
    failedChecks: readFailedChecks(raw),
    invokedActions: (raw.action_invocations ?? []).map((action) => action.address ?? "action"),
    priorOutputs: raw.prior_state?.values?.outputs
  };
}
var MAX_PLAN_BYTES, MAX_MODULE_DEPTH2, CURE, ACTIONS;
var init_read = __esm({
  "src/plan/read.ts"() {
    "use strict";
    init_collections();
    init_errors();
    init_prose();
    init_address();
    init_json();
    MAX_PLAN_BYTES = 5e8;
    MAX_MODULE_DEPTH2 = 100;
    CURE = "Pass the output of `terraform show -json PLANFILE`, or the plan file itself.";
    ACTIONS = /* @__PURE__ */ new Map([
      ["no-op", "none"],
      ["create", "create"],
      ["read", "read"],
      ["update", "update"],
      ["delete", "delete"],
      ["delete,create", "replace"],
      ["create,delete", "replace"],
      ["forget", "forget"],
      ["create,forget", "create-and-forget"],
      ["forget,create", "create-and-forget"]
    ]);
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS2({
  "node_modules/fastest-levenshtein/mod.js"(exports2) {
    "use strict";
    exports2.__esModule = true;
    exports2.distance = exports2.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i3 = n;
      while (i3--) {
        peq[a.charCodeAt(i3)] |= 1 << i3;
      }
      for (i3 = 0; i3 < m; i3++) {
        var eq = peq[b.charCodeAt(i3)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i3 = n;
      while (i3--) {
        peq[a.charCodeAt(i3)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i3 = 0; i3 < hsize; i3++) {
        phc[i3] = -1;
        mhc[i3] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i3 = 0; i3 < n; i3++) {
          var eq = peq[a.charCodeAt(i3)];
          var pb = phc[i3 / 32 | 0] >>> i3 & 1;
          var mb = mhc[i3 / 32 | 0] >>> i3 & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i3 / 32 | 0] ^= 1 << i3;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i3 / 32 | 0] ^= 1 << i3;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start2 = j * 32;
      var vlen = Math.min(32, m - start2) + start2;
      for (var k = start2; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i3 = 0; i3 < n; i3++) {
        var eq = peq[a.charCodeAt(i3)];
        var pb = phc[i3 / 32 | 0] >>> i3 & 1;
        var mb = mhc[i3 / 32 | 0] >>> i3 & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i3 / 32 | 0] ^= 1 << i3;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i3 / 32 | 0] ^= 1 << i3;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start2; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports2.distance = distance2;
    var closest3 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i3 = 0; i3 < arr.length; i3++) {
        var dist = distance2(str, arr[i3]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i3;
        }
      }
      return arr[min_index];
    };
    exports2.closest = closest3;
  }
});

// src/engine/data-directory.ts
function readIfThere(file) {
  return import_node_fs4.default.existsSync(file) ? import_node_fs4.default.readFileSync(file, "utf8") : void 0;
}
function copyIfThere(from, to, name2) {
  if (import_node_fs4.default.existsSync(import_node_path5.default.join(from, name2))) import_node_fs4.default.cpSync(import_node_path5.default.join(from, name2), import_node_path5.default.join(to, name2), { recursive: true });
}
function readJson(file) {
  return embeddedJson(readIfThere(file) ?? "");
}
function recordedBackend(dataDirectory) {
  const backend = valueAt(readJson(import_node_path5.default.join(dataDirectory, BACKEND_RECORD)), ["backend"]);
  const settings = valueAt(backend, ["config"]);
  return { type: String(valueAt(backend, ["type"]) ?? "local"), settings: isObject(settings) ? settings : {} };
}
function installedModules(dataDirectory, directory) {
  const modules = valueAt(readJson(import_node_path5.default.join(dataDirectory, MODULE_LIST)), ["Modules"]);
  const entries = (Array.isArray(modules) ? modules : []).filter(isObject);
  return new Map(
    entries.map(({ Key, Dir }) => [
      String(Key).replace(/[^.]+\.?/g, (name2) => `module.${name2.replace(".", "")}.`),
      import_node_path5.default.resolve(directory, String(Dir))
    ])
  );
}
function linkProviders(from, to, depth = 5) {
  if (!import_node_fs4.default.statSync(from, { throwIfNoEntry: false })?.isDirectory() || depth === 0 && import_node_fs4.default.existsSync(to)) return;
  if (depth === 0) return import_node_fs4.default.symlinkSync(import_node_fs4.default.realpathSync(from), to, "junction");
  import_node_fs4.default.mkdirSync(to, { recursive: true });
  for (const name2 of import_node_fs4.default.readdirSync(from)) linkProviders(import_node_path5.default.join(from, name2), import_node_path5.default.join(to, name2), depth - 1);
}
var import_node_fs4, import_node_path5, BACKEND_RECORD, MODULE_LIST;
var init_data_directory = __esm({
  "src/engine/data-directory.ts"() {
    "use strict";
    import_node_fs4 = __toESM2(require("node:fs"));
    import_node_path5 = __toESM2(require("node:path"));
    init_json();
    BACKEND_RECORD = "terraform.tfstate";
    MODULE_LIST = import_node_path5.default.join("modules", "modules.json");
  }
});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = __commonJS2({
  "node_modules/isexe/dist/commonjs/index.min.js"(exports2) {
    "use strict";
    var a = (t, e) => () => (e || t((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i3) => {
      "use strict";
      Object.defineProperty(i3, "__esModule", { value: true });
      i3.sync = i3.isexe = void 0;
      var M = require("node:fs"), x2 = require("node:fs/promises"), q = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x2.stat)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i3.isexe = q;
      var m = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i3.sync = m;
      var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
        let r = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C2 = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C2 && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = require("node:fs"), I = require("node:fs/promises"), D = require("node:path"), F = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t, e, r) => t.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports2 && exports2.__createBinding || (Object.create ? (function(t, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t, s, n);
    }) : (function(t, e, r, s) {
      s === void 0 && (s = r), t[s] = e[r];
    }));
    var G = exports2 && exports2.__setModuleDefault || (Object.create ? (function(t, e) {
      Object.defineProperty(t, "default", { enumerable: true, value: e });
    }) : function(t, e) {
      t.default = e;
    });
    var w = exports2 && exports2.__importStar || /* @__PURE__ */ (function() {
      var t = function(e) {
        return t = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports2 && exports2.__exportStar || function(t, e) {
      for (var r in t) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t, r);
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.sync = exports2.isexe = exports2.posix = exports2.win32 = void 0;
    var E = w(_());
    exports2.posix = E;
    var O = w(g());
    exports2.win32 = O;
    X(p(), exports2);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports2.isexe = b.isexe;
    exports2.sync = b.sync;
  }
});

// node_modules/which/lib/index.js
var require_lib = __commonJS2({
  "node_modules/which/lib/index.js"(exports2, module2) {
    var { isexe, sync: isexeSync } = require_index_min();
    var { join: join2, delimiter, sep, posix: posix2 } = require("path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix2.sep}${sep === posix2.sep ? "" : sep}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item2) => [item2, item2.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join2(pathPart, cmd);
    };
    var which2 = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module2.exports = which2;
    which2.sync = whichSync;
  }
});

// src/engine/programs.ts
function engineEnvironment(own2, token) {
  const variables = Object.entries({ CHECKPOINT_DISABLE: "1", ...process.env, ...own2, TF_IN_AUTOMATION: "1", TF_INPUT: "0" });
  return Object.fromEntries(variables.filter(([name2, value]) => !RUNNER_ONLY.test(name2) && !(token && value?.includes(token))));
}
function findProgram(tool, env) {
  const onPath = (name2, folders) => folders ? import_which.default.sync(name2, { path: folders, nothrow: true }) ?? void 0 : void 0;
  const found = onPath(tool, env.PATH ?? env.Path);
  return onPath(`${tool}-bin`, env[`${tool.toUpperCase()}_CLI_PATH`]) ?? onPath(`${tool}-bin`, found && import_node_path7.default.dirname(found)) ?? found;
}
function requireProgram(tool, env) {
  const program = findProgram(tool, env);
  if (!program)
    throw new ReviewError(
      `${code(tool)} is not installed. Install it first (in a workflow, with ${code(SETUP[tool])}), or pass a saved JSON plan.`
    );
  return program;
}
function detectEngine(directory, env) {
  const names = import_node_fs5.default.readdirSync(directory);
  if (names.some((name2) => /\.tofu(?:\.json)?$|^\.opentofu-version$/.test(name2))) return "tofu";
  const isLockedByTofu = names.includes(LOCK_FILE) && import_node_fs5.default.readFileSync(import_node_path7.default.join(directory, LOCK_FILE), "utf8").includes("opentofu.org/");
  return (isLockedByTofu || !findProgram("terraform", env)) && findProgram("tofu", env) ? "tofu" : "terraform";
}
var import_node_fs5, import_node_path7, import_which, LOCK_FILE, SETUP, RUNNER_ONLY;
var init_programs = __esm({
  "src/engine/programs.ts"() {
    "use strict";
    import_node_fs5 = __toESM2(require("node:fs"));
    import_node_path7 = __toESM2(require("node:path"));
    import_which = __toESM2(require_lib());
    init_errors();
    init_prose();
    LOCK_FILE = ".terraform.lock.hcl";
    SETUP = {
      terraform: "hashicorp/setup-terraform",
      tofu: "opentofu/setup-opentofu",
      terragrunt: "gruntwork-io/terragrunt-action"
    };
    RUNNER_ONLY = /^(?:INPUT_.*|STATE_.*|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|ACTIONS_(?:RUNTIME_TOKEN|RUNTIME_URL|CACHE_URL|RESULTS_URL))$/i;
  }
});

// src/engine/checkout-guard.ts
var import_node_fs6, import_node_path8, CACHES, CheckoutGuard;
var init_checkout_guard = __esm({
  "src/engine/checkout-guard.ts"() {
    "use strict";
    import_node_fs6 = __toESM2(require("node:fs"));
    import_node_path8 = __toESM2(require("node:path"));
    init_collections();
    init_programs();
    CACHES = [".terraform", ".terragrunt-cache"];
    CheckoutGuard = class {
      restorers = /* @__PURE__ */ new Map();
      watch(directory) {
        cached(this.restorers, directory, () => {
          const lockFile = import_node_path8.default.join(directory, LOCK_FILE);
          const read = () => import_node_fs6.default.existsSync(lockFile) ? import_node_fs6.default.readFileSync(lockFile) : void 0;
          const lock = read();
          const link = import_node_fs6.default.lstatSync(lockFile, { throwIfNoEntry: false })?.isSymbolicLink() ? import_node_fs6.default.readlinkSync(lockFile) : void 0;
          const absent = CACHES.map((name2) => import_node_path8.default.join(directory, name2)).filter((cache) => !import_node_fs6.default.existsSync(cache));
          return () => {
            for (const cache of absent) import_node_fs6.default.rmSync(cache, { recursive: true, force: true });
            if (lock && read()?.equals(lock)) return;
            import_node_fs6.default.rmSync(lockFile, { force: true });
            if (link) import_node_fs6.default.symlinkSync(link, lockFile);
            else if (lock) import_node_fs6.default.writeFileSync(lockFile, lock);
          };
        });
      }
      restore() {
        for (const restore of this.restorers.values()) restore();
        this.restorers.clear();
      }
    };
  }
});

// src/engine/diagnostics.ts
function diagnostic(summary, detail, file, line, locate2) {
  const path18 = file === void 0 ? void 0 : locate2(file);
  return { summary, detail: detail.trim(), place: path18 && line ? { file: path18, line } : void 0 };
}
function fromEvent(line, locate2) {
  if (!line.startsWith('{"@level":"error"')) return void 0;
  try {
    const found = JSON.parse(line).diagnostic;
    const detail = [found?.address && `With ${found.address}.`, found?.detail].filter(Boolean).join("\n");
    return found && diagnostic(found.summary, detail, found.range?.filename, found.range?.start.line, locate2);
  } catch {
    return void 0;
  }
}
function fromText(output, locate2) {
  const text2 = (0, import_node_util4.stripVTControlCharacters)(output).replaceAll("\r", "").replace(/^[╷╵].*\n|^│ ?/gm, "");
  const sections = text2.split(/^(?=(?:ERROR +)?(?:Error|Warning): )/m).filter((section) => /^(?:ERROR +)?Error: /.test(section));
  const withoutSource = (lines2) => lines2.filter((line) => !isQuotedSource(line)).join("\n").replace(/\n{3,}/g, "\n\n");
  if (sections.length === 0) {
    const last = withoutSource(text2.trim().split("\n").slice(-LAST_LINES));
    return last ? [{ summary: "Its last output", detail: last }] : [];
  }
  return sections.slice(0, MOST_DIAGNOSTICS).map((section) => {
    const [first = "", ...rest] = section.split(/^(?:ERROR|WARN|INFO) /m).filter(Boolean)[0]?.split("\n") ?? [];
    const [, file, line] = /^\s+on (.+?) line (\d+)/m.exec(section) ?? [];
    return diagnostic(first.replace(/^.*?Error: /, ""), withoutSource(rest), file, Number(line), locate2);
  });
}
var import_node_util4, MOST_DIAGNOSTICS, LAST_LINES, isQuotedSource;
var init_diagnostics = __esm({
  "src/engine/diagnostics.ts"() {
    "use strict";
    import_node_util4 = require("node:util");
    MOST_DIAGNOSTICS = 20;
    LAST_LINES = 12;
    isQuotedSource = (line) => /^\s*(?:\d+:|[├│]|on .* line \d+)/.test(line);
  }
});

// node_modules/fflate/esm/index.mjs
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i3 = 0; i3 < dat.length; i3 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i3, i3 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a4 = dutf8(dat), s = _a4.s, r = _a4.r;
    if (r.length)
      err2(8);
    return s;
  }
}
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err2(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i3 = 0; i3 < c; ++i3) {
    var _a4 = zh(data, o, fnd), c_1 = _a4[0], mtm = _a4[1], sc = _a4[2], su = _a4[3], fn = _a4[4], no = _a4[5], ea = _a4[6], off = _a4[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err2(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err2(14, "unknown compression type " + c_1);
    }
  }
  return files;
}
var import_module18, require2, _a, Worker, isMarkedAsUntransferable, u8, u16, i32, fleb, fdeb, clim, freb, _a, fl, revfl, _b, fd, revfd, rev, x, i2, hMap, flt, i2, i2, i2, i2, fdt, i2, flrm, fdrm, max, bits, bits16, shft, slc, ec, err2, inflt, et, b2, b4, b8, td, tds, dutf8, slzh, dzs, rzd, zh, z64hs;
var init_esm = __esm({
  "node_modules/fflate/esm/index.mjs"() {
    import_module18 = require("module");
    require2 = (0, import_module18.createRequire)("/");
    try {
      _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
    } catch (e) {
    }
    u8 = Uint8Array;
    u16 = Uint16Array;
    i32 = Int32Array;
    fleb = new u8([
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      1,
      1,
      1,
      1,
      2,
      2,
      2,
      2,
      3,
      3,
      3,
      3,
      4,
      4,
      4,
      4,
      5,
      5,
      5,
      5,
      0,
      /* unused */
      0,
      0,
      /* impossible */
      0
    ]);
    fdeb = new u8([
      0,
      0,
      0,
      0,
      1,
      1,
      2,
      2,
      3,
      3,
      4,
      4,
      5,
      5,
      6,
      6,
      7,
      7,
      8,
      8,
      9,
      9,
      10,
      10,
      11,
      11,
      12,
      12,
      13,
      13,
      /* unused */
      0,
      0
    ]);
    clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
    freb = function(eb, start2) {
      var b = new u16(31);
      for (var i3 = 0; i3 < 31; ++i3) {
        b[i3] = start2 += 1 << eb[i3 - 1];
      }
      var r = new i32(b[30]);
      for (var i3 = 1; i3 < 30; ++i3) {
        for (var j = b[i3]; j < b[i3 + 1]; ++j) {
          r[j] = j - b[i3] << 5 | i3;
        }
      }
      return { b, r };
    };
    _a = freb(fleb, 2);
    fl = _a.b;
    revfl = _a.r;
    fl[28] = 258, revfl[258] = 28;
    _b = freb(fdeb, 0);
    fd = _b.b;
    revfd = _b.r;
    rev = new u16(32768);
    for (i2 = 0; i2 < 32768; ++i2) {
      x = (i2 & 43690) >> 1 | (i2 & 21845) << 1;
      x = (x & 52428) >> 2 | (x & 13107) << 2;
      x = (x & 61680) >> 4 | (x & 3855) << 4;
      rev[i2] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
    }
    hMap = (function(cd, mb, r) {
      var s = cd.length;
      var i3 = 0;
      var l = new u16(mb);
      for (; i3 < s; ++i3) {
        if (cd[i3])
          ++l[cd[i3] - 1];
      }
      var le = new u16(mb);
      for (i3 = 1; i3 < mb; ++i3) {
        le[i3] = le[i3 - 1] + l[i3 - 1] << 1;
      }
      var co;
      if (r) {
        co = new u16(1 << mb);
        var rvb = 15 - mb;
        for (i3 = 0; i3 < s; ++i3) {
          if (cd[i3]) {
            var sv = i3 << 4 | cd[i3];
            var r_1 = mb - cd[i3];
            var v = le[cd[i3] - 1]++ << r_1;
            for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
              co[rev[v] >> rvb] = sv;
            }
          }
        }
      } else {
        co = new u16(s);
        for (i3 = 0; i3 < s; ++i3) {
          if (cd[i3]) {
            co[i3] = rev[le[cd[i3] - 1]++] >> 15 - cd[i3];
          }
        }
      }
      return co;
    });
    flt = new u8(288);
    for (i2 = 0; i2 < 144; ++i2)
      flt[i2] = 8;
    for (i2 = 144; i2 < 256; ++i2)
      flt[i2] = 9;
    for (i2 = 256; i2 < 280; ++i2)
      flt[i2] = 7;
    for (i2 = 280; i2 < 288; ++i2)
      flt[i2] = 8;
    fdt = new u8(32);
    for (i2 = 0; i2 < 32; ++i2)
      fdt[i2] = 5;
    flrm = /* @__PURE__ */ hMap(flt, 9, 1);
    fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
    max = function(a) {
      var m = a[0];
      for (var i3 = 1; i3 < a.length; ++i3) {
        if (a[i3] > m)
          m = a[i3];
      }
      return m;
    };
    bits = function(d, p, m) {
      var o = p / 8 | 0;
      return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
    };
    bits16 = function(d, p) {
      var o = p / 8 | 0;
      return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
    };
    shft = function(p) {
      return (p + 7) / 8 | 0;
    };
    slc = function(v, s, e) {
      if (s == null || s < 0)
        s = 0;
      if (e == null || e > v.length)
        e = v.length;
      return new u8(v.subarray(s, e));
    };
    ec = [
      "unexpected EOF",
      "invalid block type",
      "invalid length/literal",
      "invalid distance",
      "stream finished",
      "no stream handler",
      ,
      // determined by compression function
      "no callback",
      "invalid UTF-8 data",
      "invalid extra field",
      "date not in range 1980-2099",
      "filename too long",
      "stream finishing",
      "invalid zip data",
      // determined by unknown compression method
      "comment too long"
    ];
    err2 = function(ind, msg, nt) {
      var e = new Error(msg || ec[ind]);
      e.code = ind;
      if (Error.captureStackTrace)
        Error.captureStackTrace(e, err2);
      if (!nt)
        throw e;
      return e;
    };
    inflt = function(dat, st, buf, dict) {
      var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
      var noBuf = !buf, fst = st.i;
      var resize = noBuf || fst != 2;
      var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
      if (!sl || final && !lm)
        return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
      if (noBuf)
        buf = new u8(sl * 3);
      var cbuf = function(l2) {
        var bl = buf.length;
        if (l2 > bl) {
          var nbuf = new u8(Math.max(bl * 2, l2));
          nbuf.set(buf);
          buf = nbuf;
        }
      };
      do {
        if (!lm) {
          final = bits(dat, pos, 1);
          var type = bits(dat, pos + 1, 3);
          pos += 3;
          if (!type) {
            var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
            if (t > sl) {
              if (fst)
                err2(0);
              break;
            }
            if (resize)
              cbuf(bt + l);
            buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
            st.b = bt += l, st.p = pos = t * 8, st.f = final;
            continue;
          } else if (type == 1)
            lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
          else if (type == 2) {
            var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
            var tl = hLit + bits(dat, pos + 5, 31) + 1;
            pos += 14;
            var ldt = new u8(tl);
            var clt = new u8(19);
            for (var i3 = 0; i3 < hcLen; ++i3) {
              clt[clim[i3]] = bits(dat, pos + i3 * 3, 7);
            }
            pos += hcLen * 3;
            var clb = max(clt), clbmsk = (1 << clb) - 1;
            var clm = hMap(clt, clb, 1);
            for (var i3 = 0; i3 < tl; ) {
              var r = clm[bits(dat, pos, clbmsk)];
              pos += r & 15;
              var s = r >> 4;
              if (s < 16) {
                ldt[i3++] = s;
              } else {
                var c = 0, n = 0;
                if (s == 16)
                  n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i3 - 1];
                else if (s == 17)
                  n = 3 + bits(dat, pos, 7), pos += 3;
                else if (s == 18)
                  n = 11 + bits(dat, pos, 127), pos += 7;
                while (n--)
                  ldt[i3++] = c;
              }
            }
            var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
            lbt = max(lt);
            dbt = max(dt);
            lm = hMap(lt, lbt, 1);
            dm = hMap(dt, dbt, 1);
          } else
            err2(1);
          if (pos > tbts) {
            if (fst)
              err2(0);
            break;
          }
        }
        if (resize)
          cbuf(bt + 131072);
        var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
        var lpos = pos;
        for (; ; lpos = pos) {
          var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
          pos += c & 15;
          if (pos > tbts) {
            if (fst)
              err2(0);
            break;
          }
          if (!c)
            err2(2);
          if (sym < 256)
            buf[bt++] = sym;
          else if (sym == 256) {
            lpos = pos, lm = null;
            break;
          } else {
            var add = sym - 254;
            if (sym > 264) {
              var i3 = sym - 257, b = fleb[i3];
              add = bits(dat, pos, (1 << b) - 1) + fl[i3];
              pos += b;
            }
            var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
            if (!d)
              err2(3);
            pos += d & 15;
            var dt = fd[dsym];
            if (dsym > 3) {
              var b = fdeb[dsym];
              dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
            }
            if (pos > tbts) {
              if (fst)
                err2(0);
              break;
            }
            if (resize)
              cbuf(bt + 131072);
            var end = bt + add;
            if (bt < dt) {
              var shift = dl - dt, dend = Math.min(dt, end);
              if (shift + bt < 0)
                err2(3);
              for (; bt < dend; ++bt)
                buf[bt] = dict[shift + bt];
            }
            for (; bt < end; ++bt)
              buf[bt] = buf[bt - dt];
          }
        }
        st.l = lm, st.p = lpos, st.b = bt, st.f = final;
        if (lm)
          final = 1, st.m = lbt, st.d = dm, st.n = dbt;
      } while (!final && (resize || bt < buf.length));
      return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
    };
    et = /* @__PURE__ */ new u8(0);
    b2 = function(d, b) {
      return d[b] | d[b + 1] << 8;
    };
    b4 = function(d, b) {
      return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
    };
    b8 = function(d, b) {
      return b4(d, b) + b4(d, b + 4) * 4294967296;
    };
    td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
    tds = 0;
    try {
      td.decode(et, { stream: true });
      tds = 1;
    } catch (e) {
    }
    dutf8 = function(d) {
      for (var r = "", i3 = 0; ; ) {
        var c = d[i3++];
        var eb = (c > 127) + (c > 223) + (c > 239);
        if (i3 + eb > d.length)
          return { s: r, r: slc(d, i3 - 1) };
        if (!eb)
          r += String.fromCharCode(c);
        else if (eb == 3) {
          c = ((c & 15) << 18 | (d[i3++] & 63) << 12 | (d[i3++] & 63) << 6 | d[i3++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
        } else if (eb & 1)
          r += String.fromCharCode((c & 31) << 6 | d[i3++] & 63);
        else
          r += String.fromCharCode((c & 15) << 12 | (d[i3++] & 63) << 6 | d[i3++] & 63);
      }
    };
    slzh = function(d, b) {
      return b + 30 + b2(d, b + 26) + b2(d, b + 28);
    };
    dzs = function(d, u, c) {
      return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
    };
    rzd = function(e) {
      return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
    };
    zh = function(d, b, c) {
      var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
      var _a4 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a4[0], su = _a4[1], off = _a4[2];
      return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
    };
    z64hs = function(d, b, l, sc, su, off) {
      var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
      var nf = nsc + nsu + noff;
      if (nf) {
        for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
          if (b2(d, b) == 1) {
            return [
              nsc ? b8(d, b + 4 + 8 * nsu) : sc,
              nsu ? b8(d, b + 4) : su,
              noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
              1
            ];
          }
        }
      }
      return [sc, su, off, 0];
    };
  }
});

// src/engine/mirror.ts
function buildMirror(source, target, directory, overlay, leftOut) {
  const real = /* @__PURE__ */ new Set([directory, ...ancestors(directory), ...[...overlay.keys()].flatMap(ancestors)]);
  const names = /* @__PURE__ */ new Map();
  for (const folder of [...real].sort((a, b) => a.length - b.length)) {
    import_node_fs7.default.mkdirSync(import_node_path9.default.join(target, folder), { recursive: true });
    const original = import_node_path9.default.join(source, folder);
    for (const name2 of cached(
      names,
      folder,
      () => import_node_fs7.default.statSync(original, { throwIfNoEntry: false })?.isDirectory() ? import_node_fs7.default.readdirSync(original) : []
    )) {
      const file = import_node_path9.default.posix.join(folder, name2);
      const about = import_node_fs7.default.statSync(import_node_path9.default.join(source, file), { throwIfNoEntry: false });
      if (!about || real.has(file) || overlay.has(file) || NOT_MIRRORED.test(name2) || dirname(file) === directory && leftOut.includes(name2))
        continue;
      if (about.isDirectory()) import_node_fs7.default.symlinkSync(import_node_path9.default.join(source, file), import_node_path9.default.join(target, file), "junction");
      else if (about.isFile()) import_node_fs7.default.copyFileSync(import_node_path9.default.join(source, file), import_node_path9.default.join(target, file), import_node_fs7.default.constants.COPYFILE_FICLONE);
    }
  }
  for (const [file, content] of overlay) if (content !== null && !real.has(file)) import_node_fs7.default.writeFileSync(import_node_path9.default.join(target, file), content);
}
function stateInPlan(planFile) {
  const bytes = import_node_fs7.default.readFileSync(planFile);
  const zipped = bytes.toString("latin1", 0, 2) === "PK" ? unzipSync(bytes, { filter: ({ name: name2 }) => name2 === "tfstate" }).tfstate : void 0;
  const state = zipped && parseExact(decode(zipped));
  if (!isObject(state)) return void 0;
  const resources2 = Array.isArray(state.resources) ? state.resources.filter((resource) => resource.mode !== "data") : [];
  return stringifyExact({ ...state, resources: resources2, lineage: state.lineage || "mirror" });
}
function useLocalState(directory, dataDirectory, workspace, state) {
  const folder = workspace === "default" ? directory : import_node_path9.default.join(directory, "terraform.tfstate.d", workspace);
  import_node_fs7.default.mkdirSync(folder, { recursive: true });
  import_node_fs7.default.writeFileSync(import_node_path9.default.join(folder, "terraform.tfstate"), state);
  import_node_fs7.default.writeFileSync(import_node_path9.default.join(directory, "zzz_planward_override.tf"), LOCAL_BACKEND);
  import_node_fs7.default.writeFileSync(import_node_path9.default.join(dataDirectory, "terraform.tfstate"), LOCAL_BACKEND_RECORD);
}
var import_node_fs7, import_node_path9, LOCAL_BACKEND, LOCAL_BACKEND_RECORD, NOT_MIRRORED;
var init_mirror = __esm({
  "src/engine/mirror.ts"() {
    "use strict";
    import_node_fs7 = __toESM2(require("node:fs"));
    import_node_path9 = __toESM2(require("node:path"));
    init_esm();
    init_collections();
    init_paths();
    init_text();
    init_json();
    LOCAL_BACKEND = 'terraform {\n  backend "local" {}\n}\n';
    LOCAL_BACKEND_RECORD = '{"version":3,"backend":{"type":"local","config":{"path":null,"workspace_dir":null},"hash":0}}';
    NOT_MIRRORED = /^(?:\.git|terraform\.tfstate(?:\.backup|\.d)?)$/;
  }
});

// src/engine/process.ts
function send(child2, signal) {
  try {
    if (HAS_PROCESS_GROUPS && child2.pid) process.kill(-child2.pid, signal);
    else child2.kill(signal);
  } catch {
  }
}
function lineSplitter(onLine) {
  let unfinished = "";
  return (chunk) => {
    const lines2 = chunk.split("\n");
    lines2[0] = unfinished.length < KEPT_CHARACTERS ? unfinished + lines2[0] : unfinished;
    unfinished = lines2.pop() ?? "";
    for (const line of lines2) onLine(line);
  };
}
function cancelled() {
  return new ReviewError("The run was cancelled before the plan was done. Run it again.");
}
function run3({ program, args: args2, title, cwd, env, timeLimitMs, signal, onLine }) {
  if (signal.aborted) return Promise.reject(cancelled());
  return new Promise((resolve, reject) => {
    const child2 = (0, import_node_child_process2.spawn)(program, args2, { cwd, env, stdio: ["ignore", "pipe", "pipe"], detached: HAS_PROCESS_GROUPS, windowsHide: true });
    const chunks = [];
    let [bytes, stderr] = [0, ""];
    let stopped;
    const timers = [
      setTimeout(
        () => stop2(new ReviewError(`${code(title)} did not finish in time. Find what it waits for, or raise \`timeout-minutes\`.`)),
        timeLimitMs
      )
    ];
    const stop2 = (reason) => {
      if (stopped) return;
      stopped = reason;
      send(child2, "SIGINT");
      timers.push(setTimeout(() => send(child2, "SIGKILL"), GRACE_MS));
    };
    const onAbort = () => stop2(cancelled());
    signal.addEventListener("abort", onAbort);
    const splitErrors = onLine && lineSplitter(onLine);
    child2.stderr.setEncoding("utf8").on("data", (chunk) => {
      stderr = (stderr + chunk).slice(-KEPT_CHARACTERS);
      splitErrors?.(chunk);
    });
    if (onLine) child2.stdout.setEncoding("utf8").on("data", lineSplitter(onLine));
    else {
      child2.stdout.on("data", (chunk) => {
        try {
          refuseOversized(bytes += chunk.length);
          chunks.push(chunk);
        } catch (error) {
          stop2(error);
        }
      });
    }
    child2.on(
      "error",
      (error) => stopped ??= new ReviewError(`${code(title)} could not be started: ${code(error.message)}. Check that it is installed.`)
    );
    child2.on("exit", (status) => {
      if (stopped || status === null) send(child2, "SIGKILL");
      timers.push(setTimeout(() => [child2.stdout, child2.stderr].forEach((stream) => stream.destroy()), GRACE_MS * 4));
    });
    child2.on("close", (status, killedBy) => {
      timers.forEach(clearTimeout);
      signal.removeEventListener("abort", onAbort);
      if (killedBy)
        stopped ??= new ReviewError(
          `${code(title)} was killed by ${killedBy}, which mostly means that memory ran out. Use a larger machine, or lower \`parallelism\`.`
        );
      if (stopped) reject(stopped);
      else resolve({ ok: status === 0, stdout: decode(Buffer.concat(chunks)), stderr });
    });
  });
}
var import_node_child_process2, GRACE_MS, KEPT_CHARACTERS, HAS_PROCESS_GROUPS;
var init_process = __esm({
  "src/engine/process.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    init_errors();
    init_prose();
    init_text();
    init_read();
    GRACE_MS = 2500;
    KEPT_CHARACTERS = 2e5;
    HAS_PROCESS_GROUPS = process.platform !== "win32";
  }
});

// src/engine/remote.ts
function tokenFor(hostname, env) {
  const home = env.APPDATA ?? env.HOME ?? import_node_os.default.homedir();
  const read = (file) => file && import_node_fs8.default.existsSync(file) ? import_node_fs8.default.readFileSync(file, "utf8") : "";
  const saved = [".terraform.d", "terraform.d"].map((folder) => embeddedJson(read(import_node_path10.default.join(home, folder, "credentials.tfrc.json"))));
  const settings = [env.TF_CLI_CONFIG_FILE, ...[".terraformrc", "terraform.rc", ".tofurc"].map((name2) => import_node_path10.default.join(home, name2))].map(read).join("\n");
  const written = [...settings.matchAll(/credentials\s+"([^"]+)"\s*\{\s*token\s*=\s*"([^"]+)"/g)].find(([, host]) => host === hostname)?.[2];
  const candidates = [
    env[`TF_TOKEN_${hostname.replaceAll("-", "__").replaceAll(".", "_")}`],
    written,
    ...saved.map((file) => valueAt(file, ["credentials", hostname, "token"]))
  ];
  return candidates.find((token) => typeof token === "string");
}
function remoteWorkspace(settings, selected, env) {
  const text2 = (...steps) => {
    const value = valueAt(settings, steps);
    return typeof value === "string" && value !== "" ? value : void 0;
  };
  const workspaces = (name3) => text2("workspaces", name3) ?? text2("workspaces", 0, name3);
  const hostname = text2("hostname") ?? env.TF_CLOUD_HOSTNAME ?? "app.terraform.io";
  const name2 = workspaces("name") ?? (selected && (workspaces("prefix") ?? "") + selected);
  return {
    hostname,
    organization: text2("organization") ?? env.TF_CLOUD_ORGANIZATION,
    name: name2,
    token: text2("token") ?? tokenFor(hostname, env)
  };
}
async function requireLocalExecution({ hostname, organization, name: name2, token }, origin2 = `https://${hostname}`) {
  const refuse2 = (problem) => {
    throw new ReviewError(
      `${problem} Only a workspace in local execution mode can be planned here, since any other would start a real run. ${CURE2}`
    );
  };
  if (!organization || !name2) return refuse2("The HCP Terraform organization or workspace is not named.");
  if (!token) return refuse2(`There is no token for ${code(hostname)} to look the workspace ${code(name2)} up with.`);
  const address = `${origin2}/api/v2/organizations/${encodeURIComponent(organization)}/workspaces/${encodeURIComponent(name2)}`;
  const response = await fetch(address, { headers: { authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(3e4) }).catch(
    () => void 0
  );
  if (response?.status === 404)
    throw new ReviewError(
      `The workspace ${code(name2)} does not exist in ${code(organization)}, or the token cannot see it. Create it, or correct its name.`
    );
  if (!response?.ok)
    return refuse2(`${code(hostname)} did not say how the workspace ${code(name2)} runs (${response?.status ?? "no answer"}).`);
  const mode = valueAt(embeddedJson(await response.text()), ["data", "attributes", "execution-mode"]);
  if (mode !== "local") refuse2(`The workspace ${code(name2)} has the execution mode ${code(String(mode))}.`);
}
var import_node_fs8, import_node_os, import_node_path10, CURE2;
var init_remote = __esm({
  "src/engine/remote.ts"() {
    "use strict";
    import_node_fs8 = __toESM2(require("node:fs"));
    import_node_os = __toESM2(require("node:os"));
    import_node_path10 = __toESM2(require("node:path"));
    init_errors();
    init_prose();
    init_json();
    CURE2 = "Let HCP Terraform make the plan, download its JSON from the run's `plan/json-output` API, and pass that as the plan file.";
  }
});

// src/engine/session.ts
var import_node_fs9, import_node_path11, NEEDS_VARIABLES, isRemote, Session;
var init_session = __esm({
  "src/engine/session.ts"() {
    "use strict";
    import_node_fs9 = __toESM2(require("node:fs"));
    import_node_path11 = __toESM2(require("node:path"));
    init_errors();
    init_paths();
    init_prose();
    init_stack();
    init_data_directory();
    init_diagnostics();
    init_mirror();
    init_process();
    init_remote();
    NEEDS_VARIABLES = /No value for required variable|Unable to compute static value|Failed to request input|Variables not allowed|const variable/i;
    isRemote = (type) => type === "cloud" || type === "remote";
    Session = class {
      constructor(request, site) {
        this.request = request;
        this.site = site;
        this.directory = import_node_path11.default.join(site.root, request.stack.directory);
        this.planFile = import_node_path11.default.join(site.scratch, "plan");
        this.workspace = request.stack.workspace ?? (site.env.TF_WORKSPACE || void 0);
      }
      request;
      site;
      directory;
      planFile;
      usesMockOutputs = false;
      workspace;
      mirrors = 0;
      locate = (file) => {
        const inRepository = this.toRepository(import_node_path11.default.resolve(this.places().working, file));
        return leavesRoot(inRepository) || /(?:^|\/)\.terra(?:form|grunt-cache)\//.test(inRepository) || file.startsWith("<") ? void 0 : inRepository;
      };
      start({ program, title, prefix, cwd, env }, args2, onLine) {
        const { timeLimitMs, signal } = this.site;
        return run3({ program, title: `${title} ${args2[0]}`, args: [...prefix, ...args2], cwd, env, timeLimitMs, signal, onLine });
      }
      variableArguments() {
        const { varFiles, planArgs } = this.request.stack;
        const files = [...varFiles, ...flagValues(planArgs, "var-file")].map((file) => `-var-file=${file}`);
        return [...files, ...flagValues(planArgs, "var").map((setting) => `-var=${setting}`)];
      }
      /** Newer engines want variables for `init` and `show` too, and older ones reject them. */
      async must(invocation, [command = "", ...rest], keepsOutput = false) {
        const onLine = keepsOutput ? void 0 : () => void 0;
        let outcome = await this.start(invocation, [command, ...rest], onLine);
        if (!outcome.ok && NEEDS_VARIABLES.test(outcome.stderr) && this.variableArguments().length > 0) {
          const words2 = command === "workspace" ? [command, ...rest, ...this.variableArguments()] : [command, ...this.variableArguments(), ...rest];
          const second = await this.start(invocation, words2, onLine);
          if (second.ok) outcome = second;
        }
        if (!outcome.ok) throw new ReviewError(`${code(`${invocation.title} ${command}`)} failed.`, fromText(outcome.stderr, this.locate));
        return outcome.stdout;
      }
      async checkRemote(backend) {
        if (backend && isRemote(backend.type)) await requireLocalExecution(remoteWorkspace(backend.settings, this.workspace, this.site.env));
      }
      initArguments() {
        return [
          "init",
          "-input=false",
          "-no-color",
          "-lock=false",
          ...this.request.stack.backendConfig.map((setting) => `-backend-config=${setting}`)
        ];
      }
      /** Most backends create a workspace that is merely selected, so it is selected only once it is known to exist. */
      async requireWorkspace() {
        if (!this.workspace || this.workspace === "default") return;
        const listing = await this.must(this.invocation(), ["workspace", "list"], true);
        const names = listing.split("\n").map((line) => line.replace("*", "").trim()).filter(Boolean);
        if (!names.includes(this.workspace)) {
          throw new ReviewError(
            `The workspace ${code(this.workspace)} does not exist; there ${names.length === 1 ? "is" : "are"} ${codeList(names, 8)}. Correct its name, or create it with \`workspace new\`.`
          );
        }
      }
      async planAndShow(invocation, args2, planFile) {
        const diagnostics = [];
        const { ok, stderr } = await this.start(
          invocation,
          ["plan", "-input=false", "-lock=false", "-no-color", "-json", ...args2, `-out=${planFile}`],
          (line) => {
            const diagnostic2 = diagnostics.length < MOST_DIAGNOSTICS ? fromEvent(line, this.locate) : void 0;
            if (diagnostic2) diagnostics.push(diagnostic2);
            else if (invocation.title === "terragrunt" && line.includes("mock outputs provided")) this.usesMockOutputs = true;
          }
        );
        if (!ok)
          throw new ReviewError(
            `${code(`${invocation.title} plan`)} failed.`,
            diagnostics.length > 0 ? diagnostics : fromText(stderr, this.locate)
          );
        return this.show(invocation, planFile);
      }
      show(invocation, planFile) {
        return this.must(invocation, ["show", "-json", "-no-color", planFile], true);
      }
      async showSaved(plan) {
        import_node_fs9.default.writeFileSync(this.planFile, plan);
        return this.show(await this.readyToShow(), this.planFile);
      }
      planArguments() {
        const { varFiles, planArgs } = this.request.stack;
        return [...varFiles.map((file) => `-var-file=${file}`), ...planArgs];
      }
      async plan() {
        const { working, data } = this.places();
        const backend = recordedBackend(data);
        if (!isRemote(backend.type)) await this.requireWorkspace();
        else if (!isRemote(this.request.backend?.type)) await this.checkRemote(backend);
        const invocation = this.invocation();
        const json = await this.planAndShow(
          { ...invocation, env: { ...invocation.env, TF_WORKSPACE: this.workspace } },
          this.planArguments(),
          this.planFile
        );
        const args2 = [
          ...this.request.stack.planArgs,
          ...`${this.site.env.TF_CLI_ARGS ?? ""} ${this.site.env.TF_CLI_ARGS_plan ?? ""}`.split(/\s+/)
        ];
        return {
          json,
          backend,
          workspace: this.workspace ?? "default",
          modules: installedModules(data, working),
          args: args2,
          usesMockOutputs: this.usesMockOutputs
        };
      }
      /** Plans again with some files exchanged. `reinstall` is for an overlay that calls other modules or locks other providers. */
      async replan(files, variables, reinstall) {
        const { top, working, data } = this.places();
        const home = import_node_path11.default.join(this.site.scratch, `mirror-${++this.mirrors}`);
        const [tree2, mirrorData] = [import_node_path11.default.join(home, "tree"), import_node_path11.default.join(home, "data")];
        const mirrored = import_node_path11.default.join(tree2, import_node_path11.default.relative(top, working));
        const overlay = /* @__PURE__ */ new Map();
        for (const [file, content] of files) {
          const target = this.toEngine(file);
          if (target === void 0 || leavesRoot(fromRoot(top, target)))
            throw new ReviewError(`${code(file)} is not among the files that the engine was given.`);
          overlay.set(fromRoot(top, target), content);
        }
        const state = stateInPlan(this.planFile);
        const isEncrypted = state === void 0 || this.request.encryptsState || Boolean(this.site.env.TF_ENCRYPTION);
        buildMirror(top, tree2, fromRoot(top, working), overlay, reinstall ? [".terraform"] : []);
        import_node_fs9.default.mkdirSync(mirrorData);
        linkProviders(import_node_path11.default.join(data, "providers"), import_node_path11.default.join(mirrorData, "providers"));
        if (!reinstall) copyIfThere(data, mirrorData, MODULE_LIST);
        const workspace = this.workspace ?? "default";
        if (!isEncrypted) useLocalState(mirrored, mirrorData, workspace, state);
        else {
          copyIfThere(data, mirrorData, BACKEND_RECORD);
          for (const name2 of ["terraform.tfstate", "terraform.tfstate.d"]) copyIfThere(working, mirrored, name2);
        }
        const env = {
          ...this.site.env,
          TF_DATA_DIR: mirrorData,
          TF_WORKSPACE: workspace,
          TF_PLUGIN_CACHE_DIR: void 0,
          TF_CLI_ARGS_init: void 0
        };
        const invocation = {
          program: this.engine(),
          title: import_node_path11.default.parse(this.engine()).name.replace("-bin", ""),
          prefix: [`-chdir=${mirrored}`],
          cwd: working,
          env
        };
        if (reinstall) await this.must(invocation, ["init", "-input=false", "-no-color", "-backend=false"]);
        return this.planAndShow(
          invocation,
          [...this.planArguments(), ...this.mirrorVariables(variables), "-refresh=false"],
          import_node_path11.default.join(home, "plan")
        );
      }
      close() {
        import_node_fs9.default.rmSync(this.site.scratch, { recursive: true, force: true });
      }
    };
  }
});

// src/engine/terraform.ts
var import_node_fs10, import_node_path12, TerraformSession;
var init_terraform = __esm({
  "src/engine/terraform.ts"() {
    "use strict";
    import_node_fs10 = __toESM2(require("node:fs"));
    import_node_path12 = __toESM2(require("node:path"));
    init_collections();
    init_errors();
    init_paths();
    init_data_directory();
    init_programs();
    init_session();
    TerraformSession = class extends Session {
      constructor(request, site, moduleDownloads) {
        super(request, site);
        this.moduleDownloads = moduleDownloads;
        const { tool } = request.stack;
        this.tool = tool === "terraform" || tool === "tofu" ? tool : detectEngine(this.directory, site.env);
        this.data = import_node_path12.default.join(site.scratch, "data");
        this.usersData = import_node_path12.default.resolve(this.directory, site.env.TF_DATA_DIR ?? ".terraform");
        this.workspace ??= readIfThere(import_node_path12.default.join(this.usersData, "environment"))?.trim();
      }
      moduleDownloads;
      tool;
      data;
      /** The folder's own `.terraform`, from an earlier `init` by the user. */
      usersData;
      engine() {
        return requireProgram(this.tool, this.site.env);
      }
      invocation(env = {}) {
        const own2 = { ...this.site.env, TF_DATA_DIR: this.data, TF_WORKSPACE: void 0, TF_PLUGIN_CACHE_DIR: void 0, ...env };
        return { program: this.engine(), title: this.tool, prefix: [], cwd: this.directory, env: own2 };
      }
      places() {
        return { top: this.site.root, working: this.directory, data: this.data };
      }
      toEngine(file) {
        return import_node_path12.default.join(this.site.root, file);
      }
      toRepository(absolute2) {
        return fromRoot(this.site.root, absolute2);
      }
      mirrorVariables() {
        return [];
      }
      /** `path.module` of a downloaded module ends up in attributes, so it must be `.terraform/modules/…` as in any other run. */
      async downloadModules() {
        if (!this.request.downloadsModules) return;
        await cached(
          this.moduleDownloads,
          this.directory,
          () => this.must(this.invocation({ TF_DATA_DIR: this.site.env.TF_DATA_DIR }), ["get", "-no-color"])
        );
        copyIfThere(this.usersData, this.data, MODULE_LIST);
      }
      async init(pluginCache) {
        const { backend, stack: stack2 } = this.request;
        import_node_fs10.default.mkdirSync(this.data, { recursive: true });
        if (pluginCache && pluginCache !== this.site.env.TF_PLUGIN_CACHE_DIR) linkProviders(import_node_path12.default.join(this.usersData, "providers"), pluginCache);
        const invocation = this.invocation({
          TF_PLUGIN_CACHE_DIR: pluginCache,
          // Without a lock file the cache would be passed over. The lock file that results is thrown away.
          TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: import_node_fs10.default.existsSync(import_node_path12.default.join(this.directory, LOCK_FILE)) ? void 0 : "true",
          TF_WORKSPACE: isRemote(backend?.type) ? this.workspace : void 0
        });
        await this.checkRemote(backend);
        await this.downloadModules();
        if (stack2.backendConfig.length === 0) copyIfThere(this.usersData, this.data, BACKEND_RECORD);
        try {
          await this.must(invocation, this.initArguments());
        } catch (error) {
          const isOutdated = error instanceof ReviewError && error.diagnostics.some(({ summary }) => /Backend (?:configuration changed|initialization required)/.test(summary));
          if (!isOutdated) throw error;
          import_node_fs10.default.rmSync(import_node_path12.default.join(this.data, BACKEND_RECORD), { force: true });
          await this.must(invocation, this.initArguments());
        }
      }
      /** Hands on what `init` installed, for stacks that need the same providers. */
      publishProviders(to) {
        import_node_fs10.default.mkdirSync(to, { recursive: true });
        linkProviders(import_node_path12.default.join(this.data, "providers"), import_node_path12.default.join(to, "providers"));
        if (import_node_fs10.default.existsSync(import_node_path12.default.join(this.directory, LOCK_FILE))) import_node_fs10.default.copyFileSync(import_node_path12.default.join(this.directory, LOCK_FILE), import_node_path12.default.join(to, LOCK_FILE));
      }
      /** With the same lock file and the providers in place, `init` installs nothing, and so can run beside others. */
      adoptProviders(from) {
        linkProviders(import_node_path12.default.join(from, "providers"), import_node_path12.default.join(this.data, "providers"));
        const [lock, own2] = [readIfThere(import_node_path12.default.join(from, LOCK_FILE)), import_node_path12.default.join(this.directory, LOCK_FILE)];
        if (lock === void 0 || lock === readIfThere(own2)) return;
        import_node_fs10.default.rmSync(own2, { force: true });
        import_node_fs10.default.writeFileSync(own2, lock);
      }
      async readyToShow() {
        const isInitialised = import_node_fs10.default.existsSync(this.usersData);
        const invocation = this.invocation(isInitialised ? { TF_DATA_DIR: this.site.env.TF_DATA_DIR } : {});
        if (!isInitialised) await this.must(invocation, ["init", "-input=false", "-no-color", "-backend=false"]);
        return invocation;
      }
    };
  }
});

// src/engine/terragrunt.ts
var import_node_fs11, import_node_path13, TerragruntSession;
var init_terragrunt = __esm({
  "src/engine/terragrunt.ts"() {
    "use strict";
    import_node_fs11 = __toESM2(require("node:fs"));
    import_node_path13 = __toESM2(require("node:path"));
    init_errors();
    init_paths();
    init_json();
    init_programs();
    init_session();
    TerragruntSession = class extends Session {
      downloads;
      working;
      binary;
      constructor(request, site) {
        super(request, site);
        const own2 = import_node_path13.default.join(this.directory, ".terragrunt-cache");
        this.downloads = site.env.TG_DOWNLOAD_DIR ?? (import_node_fs11.default.existsSync(own2) ? own2 : import_node_path13.default.join(site.scratch, "units"));
        this.working = this.directory;
      }
      /** Terragrunt's own choice stands, unless the stack names an engine or the choice would be a setup action's wrapper. */
      chosenEngine() {
        const { env } = this.site;
        const { tool } = this.request.stack;
        if (tool === "terraform" || tool === "tofu") return requireProgram(tool, env);
        const named = env.TG_TF_PATH;
        if (named) return named === "terraform" || named === "tofu" ? requireProgram(named, env) : named;
        const usual = findProgram("tofu", env) ?? findProgram("terraform", env);
        return usual && import_node_path13.default.parse(usual).name.endsWith("-bin") ? usual : void 0;
      }
      engine() {
        const name2 = this.binary ?? "tofu";
        return this.chosenEngine() ?? (name2 === "terraform" || name2 === "tofu" ? requireProgram(name2, this.site.env) : name2);
      }
      invocation(env = {}) {
        const settings = {
          TG_NON_INTERACTIVE: "true",
          TG_NO_COLOR: "true",
          TG_NO_TIPS: "true",
          TG_TF_FORWARD_STDOUT: "true",
          TG_BACKEND_BOOTSTRAP: "false"
        };
        const own2 = {
          TG_LOG_LEVEL: "warn",
          TG_LOG_CUSTOM_FORMAT: "%level(case=upper) %msg",
          TG_DOWNLOAD_DIR: this.downloads,
          TG_TF_PATH: this.chosenEngine()
        };
        const unset = { TF_WORKSPACE: void 0, TF_DATA_DIR: void 0, TF_PLUGIN_CACHE_DIR: void 0 };
        const program = requireProgram("terragrunt", this.site.env);
        return {
          program,
          title: "terragrunt",
          prefix: ["run", "--"],
          cwd: this.directory,
          env: { ...this.site.env, ...settings, ...own2, ...unset, ...env }
        };
      }
      places() {
        const inCache = fromRoot(this.downloads, this.working);
        const top = leavesRoot(inCache) ? this.site.root : import_node_path13.default.join(this.downloads, ...inCache.split("/").slice(0, 2));
        return { top, working: this.working, data: import_node_path13.default.join(this.working, ".terraform") };
      }
      toEngine(file) {
        const { stack: stack2, sourceDirectory = stack2.directory } = this.request;
        return import_node_path13.default.join(this.working, import_node_path13.default.relative(isInside(file, stack2.directory) ? stack2.directory : sourceDirectory, file));
      }
      toRepository(absolute2) {
        if (leavesRoot(fromRoot(this.downloads, absolute2))) return fromRoot(this.site.root, absolute2);
        const inUnit = import_node_path13.default.resolve(this.directory, import_node_path13.default.relative(this.working, absolute2));
        const inSource = import_node_path13.default.resolve(
          this.site.root,
          this.request.sourceDirectory ?? this.request.stack.directory,
          import_node_path13.default.relative(this.working, absolute2)
        );
        return fromRoot(this.site.root, [inUnit, inSource].find((file) => import_node_fs11.default.existsSync(file)) ?? import_node_path13.default.dirname(this.site.root));
      }
      /** The mirror runs without Terragrunt, so the unit's inputs come from the first plan. */
      mirrorVariables(variables) {
        const file = import_node_path13.default.join(this.site.scratch, "inputs.tfvars.json");
        import_node_fs11.default.writeFileSync(file, stringifyExact(variables));
        return [`-var-file=${file}`];
      }
      planArguments() {
        const { varFiles, planArgs } = this.request.stack;
        return [...varFiles.map((file) => `-var-file=${import_node_path13.default.resolve(this.directory, file)}`), ...planArgs];
      }
      async readyToShow() {
        await this.init();
        return this.invocation();
      }
      async init(pluginCache) {
        const { backend } = this.request;
        await this.checkRemote(backend);
        const about = embeddedJson(await this.must({ ...this.invocation(), prefix: [] }, ["info", "print"], true));
        const [working, binary2] = [valueAt(about, ["working_dir"]), valueAt(about, ["terraform_binary"])];
        if (typeof working !== "string") throw new ReviewError("Terragrunt did not say where it works. planward needs Terragrunt 1.0 or later.");
        this.working = working;
        this.binary = typeof binary2 === "string" ? binary2 : void 0;
        await this.must(
          this.invocation({ TF_PLUGIN_CACHE_DIR: pluginCache, TF_WORKSPACE: isRemote(backend?.type) ? this.workspace : void 0 }),
          this.initArguments()
        );
      }
    };
  }
});

// src/engine/engine.ts
var engine_exports = {};
__export2(engine_exports, {
  Engine: () => Engine
});
var import_node_fs12, import_node_os2, import_node_path14, Engine;
var init_engine = __esm({
  "src/engine/engine.ts"() {
    "use strict";
    import_node_fs12 = __toESM2(require("node:fs"));
    import_node_os2 = __toESM2(require("node:os"));
    import_node_path14 = __toESM2(require("node:path"));
    init_collections();
    init_errors();
    init_prose();
    init_checkout_guard();
    init_programs();
    init_terraform();
    init_terragrunt();
    Engine = class {
      constructor(options) {
        this.options = options;
        process.once("exit", this.close);
      }
      options;
      scratch = import_node_fs12.default.realpathSync(import_node_fs12.default.mkdtempSync(import_node_path14.default.join(process.env.RUNNER_TEMP ?? import_node_os2.default.tmpdir(), "planward-")));
      guard = new CheckoutGuard();
      moduleDownloads = /* @__PURE__ */ new Map();
      site({ stack: stack2 }) {
        const { root, timeLimitMs, signal, token } = this.options;
        this.guard.watch(import_node_path14.default.join(root, stack2.directory));
        return {
          root,
          timeLimitMs,
          signal,
          env: engineEnvironment(stack2.env, token),
          scratch: import_node_fs12.default.mkdtempSync(import_node_path14.default.join(this.scratch, "stack-"))
        };
      }
      session(request) {
        const { stack: stack2, isUnit: isUnit2 } = request;
        if (stack2.tool === "terragrunt" && !isUnit2)
          throw new ReviewError(`${code(stack2.directory)} has no \`terragrunt.hcl\`. Name a unit's folder, or another \`tool\`.`);
        const site = this.site(request);
        return isUnit2 ? new TerragruntSession(request, site) : new TerraformSession(request, site, this.moduleDownloads);
      }
      /**
       * Terraform does not lock its provider cache. So one stack for each set of providers is initialised first, one at
       * a time, and the others are later given links to what it installed.
       */
      async prepare(requests, onInit) {
        const cache = process.env.TF_PLUGIN_CACHE_DIR || import_node_path14.default.join(this.scratch, "plugins");
        import_node_fs12.default.mkdirSync(cache, { recursive: true });
        const openers = /* @__PURE__ */ new Map();
        for (const group of groupBy(requests, (request) => request.providersKey).values()) {
          let installed;
          for (const request of group) {
            const providers = installed;
            const open = async () => {
              onInit(request);
              const session2 = this.session(request);
              if (providers && session2 instanceof TerraformSession) session2.adoptProviders(providers);
              await session2.init(providers ? void 0 : cache);
              return session2;
            };
            if (providers) {
              openers.set(request, open);
              continue;
            }
            const opened2 = open();
            openers.set(request, () => opened2);
            const session = await opened2.catch(() => void 0);
            if (session instanceof TerraformSession && group.length > 1)
              session.publishProviders(installed = import_node_fs12.default.mkdtempSync(import_node_path14.default.join(this.scratch, "providers-")));
          }
        }
        return openers;
      }
      /** The JSON of a saved binary plan. */
      async show(request, plan) {
        const session = this.session(request);
        try {
          return await session.showSaved(plan);
        } finally {
          session.close();
        }
      }
      close = () => {
        process.off("exit", this.close);
        import_node_fs12.default.rmSync(this.scratch, { recursive: true, force: true });
        this.guard.restore();
      };
    };
  }
});

// node_modules/js-yaml/dist/js-yaml.mjs
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function parseYamlInteger$2(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
function parseYamlInteger$1(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part of value.split(":")) result = result * 60 + Number(part);
    return sign * result;
  }
  if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
  return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part of value.split(":")) result = result * 60 + Number(part);
    result *= sign;
  } else result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary2 = atob(input);
  const result = new Uint8Array(binary2.length);
  for (let index2 = 0; index2 < binary2.length; index2++) result[index2] = binary2.charCodeAt(index2);
  return result;
}
function representYamlBinary(object) {
  let binary2 = "";
  for (let index2 = 0; index2 < object.length; index2++) binary2 += String.fromCharCode(object[index2]);
  return btoa(binary2);
}
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date2 = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date2.setUTCFullYear(year, month, day);
  return date2;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date3 = makeUtcDate(year, month, day);
    if (date3.getUTCFullYear() !== year || date3.getUTCMonth() !== month || date3.getUTCDate() !== day) return NOT_RESOLVED;
    return date3;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date2 = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date2.setTime(date2.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date2;
}
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
function pick(object, keys) {
  const result = {};
  for (const key of keys) if (object[key] !== void 0) result[key] = object[key];
  return result;
}
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index2 = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index2 = previousIndex;
        break;
      }
    }
    result[index2] = tag;
  }
  return result;
}
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index2 = 0; index2 < key.length; index2++) {
      if (index2 === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item2 = key[index2];
      if (Array.isArray(item2)) return null;
      if (index2 > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item2 === null || item2 === void 0) item2 = "";
      else if (typeof item2 === "object") {
        const cls = Object.prototype.toString.call(item2);
        if (cls === "[object Object]") item2 = "[object Object]";
        else if (cls === "[object Uint8Array]") item2 = "[Binary]";
      }
      const part = String(item2);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
function getLine(buffer2, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer2.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string3, max2) {
  return " ".repeat(Math.max(max2 - string3.length, 0)) + string3;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i3 = 1; i3 <= opts.linesBefore; i3++) {
    if (foundLineNo - i3 < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i3], lineEnds[foundLineNo - i3], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i3]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i3 + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i3 = 1; i3 <= opts.linesAfter; i3++) {
    if (foundLineNo + i3 >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i3], lineEnds[foundLineNo + i3], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i3]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i3 + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where += `in "${exception.mark.name}" `;
  where += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where}`;
}
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count2) {
  if (count2 === 1) return " ";
  return "\n".repeat(count2 - 1);
}
function getPlainValue(input, start2, end) {
  let result = "";
  let position = start2;
  let captureStart = start2;
  let captureEnd = start2;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start2, end) {
  let result = "";
  let position = start2;
  let captureStart = start2;
  let captureEnd = start2;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start2, end) {
  let result = "";
  let position = start2;
  let captureStart = start2;
  let captureEnd = start2;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) {
        const fold = skipFoldedBreaks(input, position, end);
        result += "\n".repeat(fold.breaks - 1);
        position = fold.position;
      } else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold.breaks);
      position = captureStart = captureEnd = fold.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start2, end, indent2, chomping, folded2) {
  const textIndent = indent2 < 0 ? 0 : indent2;
  const region = input.slice(start2, end).replace(/\r\n?/g, "\n");
  const lines2 = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines2) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent2 < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded2) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar2) {
  if (scalar2.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar2;
  if (scalar2.fast) return input.slice(valueStart, valueEnd);
  switch (scalar2.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar2.indent, scalar2.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar2.indent, scalar2.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
function tagPercentDecode(source) {
  let result = "";
  let index2 = 0;
  while (index2 < source.length) {
    if (source.charCodeAt(index2) !== 37) {
      result += source[index2++];
      continue;
    }
    let ch = parseInt(source.slice(index2 + 1, index2 + 3), 16);
    index2 += 3;
    if (ch >= 192) {
      let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
      ch &= (1 << 6 - remaining) - 1;
      while (remaining-- > 0) {
        ch = ch << 6 | parseInt(source.slice(index2 + 1, index2 + 3), 16) & 63;
        index2 += 3;
      }
    }
    if (ch < 65536) result += String.fromCharCode(ch);
    else {
      ch -= 65536;
      result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
    }
  }
  return result;
}
function tagNameFull(rawTag, tagHandlers) {
  if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
  const handleEnd = rawTag.indexOf("!", 1);
  const handle2 = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
  return tagPercentDecode(tagHandlers?.[handle2] ?? DEFAULT_TAG_HANDLERS[handle2] ?? handle2) + tagPercentDecode(rawTag.slice(handle2.length));
}
function eventPosition$1(event) {
  if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
  if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
  if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
  if ("start" in event) return event.start;
  return 0;
}
function throwError$1(state, message) {
  YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
  try {
    return tag.finalize(carrier);
  } catch (error) {
    if (error instanceof YAMLException) throw error;
    YAMLException.throwAt(state.source, position, error instanceof Error ? error.message : String(error), state.filename);
  }
}
function constructScalar(state, event) {
  const source = getScalarValue(state.source, event);
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  const strTag2 = state.schema.defaultScalarTag;
  if (rawTag !== "") {
    if (rawTag === "!") return {
      value: source,
      tag: strTag2
    };
    const tagName = tagNameFull(rawTag, state.tagHandlers);
    const scalarTag = state.schema.lookupScalarTag(tagName);
    if (scalarTag) {
      const result = scalarTag.resolve(source, true, tagName);
      if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      return {
        value: result,
        tag: scalarTag
      };
    }
    const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
    if (collectionTagDef) {
      if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      const carrier = collectionTagDef.create(tagName);
      return {
        value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
        tag: collectionTagDef
      };
    }
    throwError$1(state, `unknown scalar tag !<${tagName}>`);
  }
  if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
  return {
    value: strTag2.resolve(source, false, strTag2.tagName),
    tag: strTag2
  };
}
function collectionTagName(state, event, defaultTagName) {
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
  return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
  state.totalMergeKeys++;
  if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
  chargeMergeWork(state);
  for (const sourceKey of sourceTag.keys(source)) {
    chargeMergeWork(state);
    if (frame.tag.has(frame.value, sourceKey)) continue;
    const err3 = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
    if (err3) throwError$1(state, err3);
    frame.overridable ??= /* @__PURE__ */ new Set();
    frame.overridable.add(sourceKey);
  }
}
function mergeSource(state, frame, source, sourceTag) {
  state.position = frame.keyPosition;
  if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
  else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
    if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
    for (const element of source) {
      const elementTag = state.nodeTags.get(element);
      if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
      mergeKeys(state, frame, element, elementTag);
    }
  } else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
  state.position = frame.keyPosition;
  if (frame.keyIsMerge) {
    mergeSource(state, frame, value, tag);
    return;
  }
  if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
  const err3 = frame.tag.addPair(frame.value, key, value);
  if (err3) throwError$1(state, err3);
  frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
  const frame = state.frames[state.frames.length - 1];
  if (frame.kind === "document") {
    frame.value = value;
    frame.hasValue = true;
  } else if (frame.kind === "sequence") {
    if (isMappingTag(tag)) state.nodeTags.set(value, tag);
    const err3 = frame.tag.addItem(frame.value, value, frame.index++);
    if (err3) throwError$1(state, err3);
  } else if (frame.hasKey) {
    const key = frame.key;
    frame.key = void 0;
    frame.hasKey = false;
    addMappingValue(state, frame, key, value, tag);
  } else {
    frame.key = value;
    frame.keyPosition = state.position;
    frame.hasKey = true;
    frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
  }
}
function storeAnchor(state, event, value, tag, isValueFinal) {
  if (event.anchorStart !== NO_RANGE$2) {
    const anchor = {
      value,
      tag,
      isValueFinal
    };
    state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
    return anchor;
  }
  return null;
}
function constructFromEvents(events, options) {
  const state = {
    ...DEFAULT_CONSTRUCTOR_OPTIONS,
    ...options,
    events,
    documents: [],
    eventIndex: 0,
    position: 0,
    frames: [],
    anchors: /* @__PURE__ */ new Map(),
    nodeTags: /* @__PURE__ */ new Map(),
    tagHandlers: /* @__PURE__ */ Object.create(null),
    totalMergeKeys: 0,
    aliasCount: 0
  };
  while (state.eventIndex < state.events.length) {
    const event = state.events[state.eventIndex++];
    state.position = eventPosition$1(event);
    switch (event.type) {
      case EVENT_ID.DOCUMENT:
        state.anchors = /* @__PURE__ */ new Map();
        state.nodeTags = /* @__PURE__ */ new Map();
        state.aliasCount = 0;
        state.tagHandlers = /* @__PURE__ */ Object.create(null);
        for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
        state.frames.push({
          kind: "document",
          position: state.position,
          value: void 0,
          hasValue: false
        });
        break;
      case EVENT_ID.SCALAR: {
        const { value, tag } = constructScalar(state, event);
        storeAnchor(state, event, value, tag, true);
        addValue(state, value, tag);
        break;
      }
      case EVENT_ID.SEQUENCE: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
        const tag = state.schema.lookupSequenceTag(tagName);
        if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "sequence",
          position: state.position,
          value,
          tag,
          anchor,
          index: 0
        });
        break;
      }
      case EVENT_ID.MAPPING: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
        const tag = state.schema.lookupMappingTag(tagName);
        if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "mapping",
          position: state.position,
          value,
          tag,
          anchor,
          key: void 0,
          keyPosition: state.position,
          hasKey: false,
          keyIsMerge: false,
          overridable: null
        });
        break;
      }
      case EVENT_ID.ALIAS: {
        if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
        const name2 = state.source.slice(event.anchorStart, event.anchorEnd);
        const anchor = state.anchors.get(name2);
        if (!anchor) throwError$1(state, `unidentified alias "${name2}"`);
        if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name2}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
        addValue(state, anchor.value, anchor.tag);
        break;
      }
      case EVENT_ID.POP: {
        const frame = state.frames.pop();
        if (frame.kind === "mapping" && frame.hasKey) {
          state.position = frame.keyPosition;
          throwError$1(state, "incomplete mapping pair in event stream");
        }
        if (frame.kind === "document") state.documents.push(frame.value);
        else {
          const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
          if (frame.anchor) {
            frame.anchor.value = value;
            frame.anchor.isValueFinal = true;
          }
          addValue(state, value, frame.tag);
        }
        break;
      }
    }
  }
  return state.documents;
}
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start2, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start: start2,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start2, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start: start2,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent2 = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent: indent2,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start2, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start2, end));
  if (match !== null) {
    state.position = start2 + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start2 = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start2;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start2 = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start2) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start2;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start2 = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start2) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start2, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start2 = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start2, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start2 = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start2, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent2 = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent2 = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent2 : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start2 = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start2) return false;
  checkPrintable(state, start2, end);
  addScalarEvent(state, start2, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping = ch === 123;
  const start2 = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping ? 125 : 93;
  if (isMapping) addMappingEvent(state, start2, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start2, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping) addPopEvent(state);
    } else if (isMapping && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name2 = state.input.slice(nameStart, state.position);
  const args2 = [];
  if (name2.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start2 = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args2.push(state.input.slice(start2, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name2 === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args2.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args2[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args2[0]
    });
  } else if (name2 === "TAG") {
    if (args2.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle2, prefix] = args2;
    if (!PATTERN_TAG_HANDLE.test(handle2)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle2)) throwError(state, `there is a previously declared suffix for "${handle2}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle2] = prefix;
    state.directives.push({
      kind: "tag",
      handle: handle2,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", options?.filename);
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: [input, "\0"].join(""),
    length: input.length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
function loadDocuments(input, options = {}) {
  const opts = {
    ...DEFAULT_LOAD_OPTIONS,
    ...options
  };
  const source = String(input);
  const PARSER_OPT_KEYS = Object.keys(DEFAULT_PARSER_OPTIONS);
  const CONSTRUCTOR_OPT_KEYS = Object.keys(DEFAULT_CONSTRUCTOR_OPTIONS);
  return constructFromEvents(parseEvents(source, pick(opts, PARSER_OPT_KEYS)), {
    ...pick(opts, CONSTRUCTOR_OPT_KEYS),
    source
  });
}
function loadAll(input, iteratorOrOptions, options) {
  let iterator = null;
  if (typeof iteratorOrOptions === "function") iterator = iteratorOrOptions;
  else if (iteratorOrOptions !== null && typeof iteratorOrOptions === "object") options = iteratorOrOptions;
  const documents = loadDocuments(input, options);
  if (iterator === null) return documents;
  for (const document2 of documents) iterator(document2);
}
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var NOT_RESOLVED, strTag, NULL_VALUES$1, nullCoreTag, nullJsonTag, NULL_VALUES, nullYaml11Tag, TRUE_VALUES$2, FALSE_VALUES$2, boolCoreTag, TRUE_VALUES$1, FALSE_VALUES$1, boolJsonTag, TRUE_VALUES, FALSE_VALUES, boolYaml11Tag, YAML_INTEGER_IMPLICIT_PATTERN$1, YAML_INTEGER_EXPLICIT_PATTERN$1, intCoreTag, YAML_INTEGER_IMPLICIT_PATTERN, YAML_INTEGER_EXPLICIT_PATTERN, intJsonTag, YAML_INTEGER_PATTERN, intYaml11Tag, YAML_FLOAT_PATTERN$1, YAML_FLOAT_SPECIAL_PATTERN$1, floatCoreTag, YAML_FLOAT_IMPLICIT_PATTERN, YAML_FLOAT_EXPLICIT_PATTERN, floatJsonTag, YAML_FLOAT_PATTERN, YAML_FLOAT_SPECIAL_PATTERN, floatYaml11Tag, mergeTag, BASE64_PATTERN, binaryTag, YAML_DATE_REGEXP, YAML_TIMESTAMP_REGEXP, timestampTag, seqTag, omapTag, pairsTag, mapTag, setTag, Schema, FAILSAFE_SCHEMA, JSON_SCHEMA, CORE_SCHEMA, YAML11_SCHEMA, DUMP_SCHEMA, realMapTag, MAX_SEQ_KEY_ITEMS, MAX_SEQ_KEY_LENGTH, legacyMapTag, DEFAULT_SNIPPET_OPTIONS, YAMLException, EVENT_ID, SCALAR_STYLE, COLLECTION_STYLE, CHOMPING_MODE, NO_RANGE$3, simpleEscapeCheck, simpleEscapeMap, DEFAULT_TAG_HANDLERS, TAG_SUFFIX_CHARS, TAG_URI_CHARS, NO_RANGE$2, MERGE_TAG_NAME, DEFAULT_CONSTRUCTOR_OPTIONS, NO_RANGE$1, HAS_OWN, CONTEXT_FLOW_IN, CONTEXT_FLOW_OUT, CONTEXT_BLOCK_IN, CONTEXT_BLOCK_OUT, PATTERN_NON_PRINTABLE, PATTERN_FLOW_INDICATORS, PATTERN_TAG_HANDLE, NS_URI_CHAR, NS_TAG_CHAR, PATTERN_TAG_URI, PATTERN_TAG_SUFFIX, PATTERN_TAG_PREFIX, DEFAULT_PARSER_OPTIONS, DEFAULT_LOAD_OPTIONS, DEFAULT_SCALAR_STYLE_RULES, SRC_C_PRINTABLE, SRC_B_CHAR, SRC_C_BYTE_ORDER_MARK, SRC_S_WHITE, SRC_NB_CHAR, SRC_NS_CHAR, SRC_NB_JSON, SRC_C_INDICATOR, SRC_C_FLOW_INDICATOR, SRC_NS_PLAIN_SAFE_FLOW_OUT, SRC_NS_PLAIN_SAFE_FLOW_IN, SRC_NS_PLAIN_FIRST_FLOW_OUT, SRC_NS_PLAIN_FIRST_FLOW_IN, SRC_NS_PLAIN_CHAR_FLOW_OUT, SRC_NS_PLAIN_CHAR_FLOW_IN, SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT, SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN, SRC_NS_PLAIN_ONE_LINE_FLOW_OUT, SRC_NS_PLAIN_ONE_LINE_FLOW_IN, SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY, SRC_NS_PLAIN_ONE_LINE_FLOW_KEY, SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT, SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN, SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT, SRC_NS_PLAIN_MULTI_LINE_FLOW_IN, NS_PLAIN_FLOW_OUT, NS_PLAIN_FLOW_IN, NS_PLAIN_BLOCK_KEY, NS_PLAIN_FLOW_KEY, NB_SINGLE_ONE_LINE, NB_SINGLE_MULTI_LINE, BLOCK_SCALAR_CONTENT, DEFAULT_PRESENTER_OPTIONS, DEFAULT_DUMP_OPTIONS, EVENT_DOCUMENT, EVENT_SEQUENCE, EVENT_MAPPING, EVENT_SCALAR, EVENT_ALIAS, EVENT_POP, SCALAR_STYLE_PLAIN, SCALAR_STYLE_SINGLE_QUOTED, SCALAR_STYLE_DOUBLE_QUOTED, SCALAR_STYLE_LITERAL_BLOCK, SCALAR_STYLE_FOLDED_BLOCK, COLLECTION_STYLE_BLOCK, COLLECTION_STYLE_FLOW, CHOMPING_CLIP, CHOMPING_STRIP, CHOMPING_KEEP;
var init_js_yaml = __esm({
  "node_modules/js-yaml/dist/js-yaml.mjs"() {
    NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
    strTag = defineScalarTag("tag:yaml.org,2002:str", {
      resolve: (source) => source,
      identify: (data) => typeof data === "string"
    });
    NULL_VALUES$1 = [
      "",
      "~",
      "null",
      "Null",
      "NULL"
    ];
    nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: [
        "",
        "~",
        "n",
        "N"
      ],
      resolve: (source) => {
        if (NULL_VALUES$1.indexOf(source) !== -1) return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: ["n"],
      resolve: (source, isExplicit) => {
        if (source === "null" || isExplicit && source === "") return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    NULL_VALUES = [
      "",
      "~",
      "null",
      "Null",
      "NULL"
    ];
    nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: [
        "",
        "~",
        "n",
        "N"
      ],
      resolve: (source) => {
        if (NULL_VALUES.indexOf(source) !== -1) return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    TRUE_VALUES$2 = [
      "true",
      "True",
      "TRUE"
    ];
    FALSE_VALUES$2 = [
      "false",
      "False",
      "FALSE"
    ];
    boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: [
        "t",
        "T",
        "f",
        "F"
      ],
      resolve: (source) => {
        if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
        if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    TRUE_VALUES$1 = ["true"];
    FALSE_VALUES$1 = ["false"];
    boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: ["t", "f"],
      resolve: (source) => {
        if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
        if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    TRUE_VALUES = [
      "true",
      "True",
      "TRUE",
      "y",
      "Y",
      "yes",
      "Yes",
      "YES",
      "on",
      "On",
      "ON"
    ];
    FALSE_VALUES = [
      "false",
      "False",
      "FALSE",
      "n",
      "N",
      "no",
      "No",
      "NO",
      "off",
      "Off",
      "OFF"
    ];
    boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: [
        "y",
        "Y",
        "n",
        "N",
        "t",
        "T",
        "f",
        "F",
        "o",
        "O"
      ],
      resolve: (source) => {
        if (TRUE_VALUES.indexOf(source) !== -1) return true;
        if (FALSE_VALUES.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ..."0123456789"
      ],
      resolve: resolveYamlInteger$2,
      checkPattern: checkYamlInteger$2,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
    YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: ["-", ..."0123456789"],
      resolve: resolveYamlInteger$1,
      checkPattern: checkYamlInteger$1,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
    intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ..."0123456789"
      ],
      resolve: resolveYamlInteger,
      checkPattern: checkYamlInteger,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ".",
        ..."0123456789"
      ],
      resolve: resolveYamlFloat$2,
      checkPattern: checkYamlFloat$2,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat$2
    });
    YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
    YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: ["-", ..."0123456789"],
      resolve: resolveYamlFloat$1,
      checkPattern: checkYamlFloat$1,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat$1
    });
    YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ".",
        ..."0123456789"
      ],
      resolve: resolveYamlFloat,
      checkPattern: checkYamlFloat,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat
    });
    mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
      implicit: true,
      implicitFirstChars: ["<"],
      resolve: (source, isExplicit) => {
        if (source === "<<" || isExplicit && source === "") return "<<";
        return NOT_RESOLVED;
      },
      identify: () => false
    });
    BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
    binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
      resolve: resolveYamlBinary,
      identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
      represent: representYamlBinary
    });
    YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
    YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
    timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
      implicit: true,
      implicitFirstChars: [..."0123456789"],
      resolve: resolveYamlTimestamp,
      checkPattern: checkYamlTimestamp,
      identify: (object) => {
        if (!(object instanceof Date)) return false;
        const year = object.getUTCFullYear();
        return year >= 0 && year <= 9999;
      },
      represent: (object) => object.toISOString()
    });
    seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
      create: () => [],
      addItem: (container, item2) => {
        container.push(item2);
      },
      identify: Array.isArray
    });
    omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
      create: () => ({
        list: [],
        seen: /* @__PURE__ */ new Set()
      }),
      addItem: (carrier, item2) => {
        let key;
        if (item2 instanceof Map) {
          if (item2.size !== 1) return "cannot resolve an ordered map item";
          key = item2.keys().next().value;
        } else if (isPlainObject(item2)) {
          const itemKeys = Object.keys(item2);
          if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
          key = itemKeys[0];
        } else return "cannot resolve an ordered map item";
        if (carrier.seen.has(key)) return "duplicate key in ordered map";
        carrier.seen.add(key);
        carrier.list.push(item2);
        return "";
      },
      finalize: (carrier) => carrier.list,
      identify: () => false
    });
    pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
      create: () => [],
      addItem: (container, item2) => {
        if (item2 instanceof Map) {
          if (item2.size !== 1) return "cannot resolve a pairs item";
          container.push(item2.entries().next().value);
          return "";
        }
        if (Object.prototype.toString.call(item2) !== "[object Object]") return "cannot resolve a pairs item";
        const object = item2;
        const keys = Object.keys(object);
        if (keys.length !== 1) return "cannot resolve a pairs item";
        container.push([keys[0], object[keys[0]]]);
        return "";
      },
      identify: () => false
    });
    mapTag = defineMappingTag("tag:yaml.org,2002:map", {
      create: () => ({}),
      identify: isPlainObject,
      represent: (o) => {
        const map = /* @__PURE__ */ new Map();
        for (const key of Object.keys(o)) map.set(key, o[key]);
        return map;
      },
      addPair: (container, key, value) => {
        if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
        const normalizedKey = String(key);
        if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
          value,
          enumerable: true,
          configurable: true,
          writable: true
        });
        else container[normalizedKey] = value;
        return "";
      },
      has: (container, key) => {
        if (key !== null && typeof key === "object") return false;
        return Object.prototype.hasOwnProperty.call(container, String(key));
      },
      keys: (container) => Object.keys(container),
      get: (container, key) => {
        const normalizedKey = String(key);
        if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
        return container[normalizedKey];
      }
    });
    setTag = defineMappingTag("tag:yaml.org,2002:set", {
      create: () => /* @__PURE__ */ new Set(),
      identify: (data) => data instanceof Set,
      represent: (data) => {
        const map = /* @__PURE__ */ new Map();
        for (const key of data) map.set(key, null);
        return map;
      },
      addPair: (container, key, value) => {
        if (value !== null) return "cannot resolve a set item";
        container.add(key);
        return "";
      },
      has: (container, key) => container.has(key),
      keys: (container) => container.keys(),
      get: () => null
    });
    Schema = class Schema2 {
      tags;
      /** @internal */
      implicitScalarTags;
      /**
      * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
      * the resolvers that may match that key, in schema order; a key absent from
      * the map uses
      * {@link Schema.implicitScalarAnyFirstChar}
      * (resolvers that declared no first-char constraint, so they apply to any
      * first character).
      */
      implicitScalarByFirstChar;
      implicitScalarAnyFirstChar;
      /**
      * The default scalar tag (`!!str`), resolved once so the composer's fallback
      * for unresolved plain scalars avoids a keyed lookup per scalar.
      *
      * @internal
      */
      defaultScalarTag;
      /**
      * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
      * value is identified by its default tag, the tag is implicit and not
      * printed. Undefined if the schema does not define them (then such values
      * can't be dumped).
      *
      * @internal
      */
      defaultSequenceTag;
      /** @internal */
      defaultMappingTag;
      exact;
      prefix;
      constructor(tags) {
        const compiledTags = compileTags(tags);
        const implicitScalarTags = [];
        const exact = createTagDefinitionMap();
        const prefix = createTagDefinitionListMap();
        for (const tag of compiledTags) {
          if (tag.nodeKind === "scalar" && tag.implicit) {
            if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
            implicitScalarTags.push(tag);
          }
          switch (tag.nodeKind) {
            case "scalar":
              if (tag.matchByTagPrefix) prefix.scalar.push(tag);
              else exact.scalar[tag.tagName] = tag;
              break;
            case "sequence":
              if (tag.matchByTagPrefix) prefix.sequence.push(tag);
              else exact.sequence[tag.tagName] = tag;
              break;
            case "mapping":
              if (tag.matchByTagPrefix) prefix.mapping.push(tag);
              else exact.mapping[tag.tagName] = tag;
          }
        }
        const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
        const keys = /* @__PURE__ */ new Set();
        for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
        const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
        for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
        const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
        if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
        this.tags = compiledTags;
        this.implicitScalarTags = implicitScalarTags;
        this.implicitScalarByFirstChar = implicitScalarByFirstChar;
        this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
        this.defaultScalarTag = defaultScalarTag;
        this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
        this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
        this.exact = exact;
        this.prefix = prefix;
      }
      /** @internal */
      lookupScalarTag(tagName) {
        const exactTag = this.exact.scalar[tagName];
        if (exactTag) return exactTag;
        for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
      }
      /** @internal */
      lookupSequenceTag(tagName) {
        const exactTag = this.exact.sequence[tagName];
        if (exactTag) return exactTag;
        for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
      }
      /** @internal */
      lookupMappingTag(tagName) {
        const exactTag = this.exact.mapping[tagName];
        if (exactTag) return exactTag;
        for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
      }
      /** @internal */
      resolveImplicitScalarTag(source) {
        const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
        for (const tag2 of candidates) {
          const value = tag2.resolve(source, false, tag2.tagName);
          if (value !== NOT_RESOLVED) return {
            value,
            tag: tag2
          };
        }
        const tag = this.defaultScalarTag;
        return {
          value: tag.resolve(source, false, tag.tagName),
          tag
        };
      }
      /** @internal */
      checkImplicitScalarTag(source) {
        const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
        for (const tag of candidates) if (tag.checkPattern(source)) return tag;
        return this.defaultScalarTag;
      }
      /**
      * Creates a new schema with the specified tags added. If a tag already
      * exists, it is replaced by the specified tag.
      *
      * @example
      *
      * ```javascript
      * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
      *
      * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
      * ```
      */
      withTags(...tags) {
        let flatTags = [];
        for (const tag of tags) flatTags = flatTags.concat(tag);
        return new Schema2([...this.tags, ...flatTags]);
      }
    };
    FAILSAFE_SCHEMA = new Schema([
      strTag,
      seqTag,
      mapTag
    ]);
    JSON_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullJsonTag,
      boolJsonTag,
      intJsonTag,
      floatJsonTag
    ]);
    CORE_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullCoreTag,
      boolCoreTag,
      intCoreTag,
      floatCoreTag
    ]);
    YAML11_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullYaml11Tag,
      boolYaml11Tag,
      intYaml11Tag,
      floatYaml11Tag,
      timestampTag,
      mergeTag,
      binaryTag,
      omapTag,
      pairsTag,
      setTag
    ]);
    DUMP_SCHEMA = YAML11_SCHEMA.withTags({
      ...intYaml11Tag,
      checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
    }, {
      ...floatYaml11Tag,
      checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
    });
    realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
      create: () => /* @__PURE__ */ new Map(),
      addPair: (container, key, value) => {
        container.set(key, value);
        return "";
      },
      has: (container, key) => container.has(key),
      keys: (container) => container.keys(),
      get: (container, key) => container.get(key),
      identify: (data) => data instanceof Map || isPlainObject(data),
      represent: (data) => {
        if (data instanceof Map) return data;
        const map = /* @__PURE__ */ new Map();
        const obj = data;
        for (const key of Object.keys(obj)) map.set(key, obj[key]);
        return map;
      }
    });
    MAX_SEQ_KEY_ITEMS = 20;
    MAX_SEQ_KEY_LENGTH = 256;
    legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
      create: () => ({}),
      identify: isPlainObject,
      represent: (o) => {
        const map = /* @__PURE__ */ new Map();
        for (const key of Object.keys(o)) map.set(key, o[key]);
        return map;
      },
      addPair: (container, key, value) => {
        const normalizedKey = normalizeKey(key);
        if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
        if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
          value,
          enumerable: true,
          configurable: true,
          writable: true
        });
        else container[normalizedKey] = value;
        return "";
      },
      has: (container, key) => {
        const normalizedKey = normalizeKey(key);
        return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
      },
      keys: (container) => Object.keys(container),
      get: (container, key) => {
        const normalizedKey = String(key);
        if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
        return container[normalizedKey];
      }
    });
    DEFAULT_SNIPPET_OPTIONS = {
      maxLength: 79,
      indent: 1,
      linesBefore: 3,
      linesAfter: 2
    };
    YAMLException = class YAMLException2 extends Error {
      reason;
      mark;
      /**
      * Optional `mark` contains source snippet data. Usually, use
      * {@link YAMLException.throwAt} instead of passing it directly.
      */
      constructor(reason, mark) {
        super();
        this.name = "YAMLException";
        this.reason = reason;
        this.mark = mark;
        this.message = formatError(this, false);
        if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
      }
      /**
      * Returns the formatted error, omitting the source snippet in compact mode.
      */
      toString(compact) {
        return `${this.name}: ${formatError(this, compact)}`;
      }
      /**
      * Builds a YAMLException with a source snippet and throws it. `source` is
      * the raw input text; `position` is an offset into it.
      */
      static throwAt(source, position, message, filename = "") {
        let line = 0;
        let lineStart = 0;
        for (let index2 = 0; index2 < position; index2++) {
          const ch = source.charCodeAt(index2);
          if (ch === 10) {
            line++;
            lineStart = index2 + 1;
          } else if (ch === 13) {
            line++;
            if (source.charCodeAt(index2 + 1) === 10) index2++;
            lineStart = index2 + 1;
          }
        }
        const mark = {
          name: filename,
          buffer: source,
          position,
          line,
          column: position - lineStart
        };
        mark.snippet = makeSnippet(mark);
        throw new YAMLException2(message, mark);
      }
    };
    EVENT_ID = {
      DOCUMENT: 1,
      SEQUENCE: 2,
      MAPPING: 3,
      SCALAR: 4,
      ALIAS: 5,
      POP: 6
    };
    SCALAR_STYLE = {
      PLAIN: 1,
      SINGLE_QUOTED: 2,
      DOUBLE_QUOTED: 3,
      LITERAL_BLOCK: 4,
      FOLDED_BLOCK: 5
    };
    COLLECTION_STYLE = {
      BLOCK: 1,
      FLOW: 2
    };
    CHOMPING_MODE = {
      CLIP: 1,
      STRIP: 2,
      KEEP: 3
    };
    NO_RANGE$3 = -1;
    simpleEscapeCheck = new Array(256);
    simpleEscapeMap = new Array(256);
    for (let i3 = 0; i3 < 256; i3++) {
      simpleEscapeCheck[i3] = simpleEscapeSequence(i3) ? 1 : 0;
      simpleEscapeMap[i3] = simpleEscapeSequence(i3);
    }
    DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
      "!": "!",
      "!!": "tag:yaml.org,2002:"
    });
    TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
    TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
    NO_RANGE$2 = -1;
    MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
    DEFAULT_CONSTRUCTOR_OPTIONS = {
      filename: "",
      schema: CORE_SCHEMA,
      json: false,
      maxTotalMergeKeys: 1e4,
      maxAliases: -1
    };
    NO_RANGE$1 = -1;
    HAS_OWN = Object.prototype.hasOwnProperty;
    CONTEXT_FLOW_IN = 1;
    CONTEXT_FLOW_OUT = 2;
    CONTEXT_BLOCK_IN = 3;
    CONTEXT_BLOCK_OUT = 4;
    PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
    PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
    PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
    NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
    NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
    PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
    PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
    PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
    DEFAULT_PARSER_OPTIONS = {
      filename: "",
      maxDepth: 100
    };
    DEFAULT_LOAD_OPTIONS = {
      ...DEFAULT_PARSER_OPTIONS,
      ...DEFAULT_CONSTRUCTOR_OPTIONS
    };
    DEFAULT_SCALAR_STYLE_RULES = {
      applyQuoteFlowKeysOption,
      doubleQuoteForInvisibles,
      doubleQuoteWhitespaceOnly,
      applyForceQuotesOption,
      tryLongOrMultilineAsBlock,
      forbidRootBlockScalarWithIndentIndicator,
      quoteInvalidPlain,
      fallbackToDoubleQuoted
    };
    SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
    SRC_B_CHAR = "[\\n\\r]";
    SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
    SRC_S_WHITE = "[ \\t]";
    SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
    SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
    SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
    SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
    SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
    SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
    SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
    SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
    SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
    SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
    SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
    SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
    SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
    SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
    SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
    SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
    SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
    SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
    SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
    SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
    SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
    NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
    NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
    NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
    NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
    NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
    NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
    BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
    DEFAULT_PRESENTER_OPTIONS = {
      indent: 2,
      seqNoIndent: false,
      seqInlineFirst: true,
      lineWidth: 80,
      flowBracketPadding: false,
      flowSkipCommaSpace: false,
      flowSkipColonSpace: false,
      quoteFlowKeys: false,
      quoteStyle: "single",
      forceQuotes: false,
      scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name2) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name2)),
      tagBeforeAnchor: false
    };
    DEFAULT_DUMP_OPTIONS = {
      ...DEFAULT_PRESENTER_OPTIONS,
      schema: DUMP_SCHEMA,
      skipInvalid: false,
      noRefs: false,
      flowLevel: -1,
      sortKeys: false,
      transform: () => {
      }
    };
    EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
    EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
    EVENT_MAPPING = EVENT_ID.MAPPING;
    EVENT_SCALAR = EVENT_ID.SCALAR;
    EVENT_ALIAS = EVENT_ID.ALIAS;
    EVENT_POP = EVENT_ID.POP;
    SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
    SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
    SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
    SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
    SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
    COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
    COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
    CHOMPING_CLIP = CHOMPING_MODE.CLIP;
    CHOMPING_STRIP = CHOMPING_MODE.STRIP;
    CHOMPING_KEEP = CHOMPING_MODE.KEEP;
  }
});

// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
function cached2(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start2 = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start2, end);
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function isObject2(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject2(o) {
  if (isObject2(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject2(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
function aborted(x2, startIndex = 0) {
  if (x2.aborted === true)
    return true;
  for (let i3 = startIndex; i3 < x2.issues.length; i3++) {
    if (x2.issues[i3]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x2, startIndex = 0) {
  if (x2.aborted === true)
    return true;
  for (let i3 = startIndex; i3 < x2.issues.length; i3++) {
    if (x2.issues[i3]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path18, issues) {
  return issues.map((iss) => {
    var _a4;
    (_a4 = iss).path ?? (_a4.path = []);
    iss.path.unshift(path18);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max2 = d.maximum ?? d.length ?? d.size;
    if (max2 >= 0)
      caps.push([max2, ch]);
  }
  return caps;
}
function attachSchema(issues, start2, inst) {
  var _a4;
  for (let i3 = start2; i3 < issues.length; i3++) {
    (_a4 = issues[i3]).schema ?? (_a4.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a4;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a4 = iss).schema ?? (_a4.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count2 = units;
  for (let i3 = 0; i3 < units - 1; i3++) {
    if ((str.charCodeAt(i3) & 64512) === 55296 && (str.charCodeAt(i3 + 1) & 64512) === 56320) {
      count2--;
      i3++;
    }
  }
  return count2;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function members(proto, table2) {
  for (const key in table2) {
    const desc = Object.getOwnPropertyDescriptor(table2, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err3) {
        delete this[key];
        broke = broke || outer;
        throw err3;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var Cached, captureStackTrace, propertyKeyTypes, NUMBER_FORMAT_RANGES, BIGINT_FORMAT_RANGES, highSurrogate, installing, broke, breaker;
var init_util = __esm({
  "node_modules/zod/v4/core/util.js"() {
    Cached = class {
      constructor(getter) {
        this._getter = getter;
        this._value = void 0;
      }
      get value() {
        const getter = this._getter;
        if (getter !== void 0) {
          this._value = getter();
          this._getter = void 0;
        }
        return this._value;
      }
    };
    captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
    };
    propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
    NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
      safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
      int32: [-2147483648, 2147483647],
      uint32: [0, 4294967295],
      float32: [-34028234663852886e22, 34028234663852886e22],
      float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
    }))();
    BIGINT_FORMAT_RANGES = {
      int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
      uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
    };
    highSurrogate = /[\uD800-\uDBFF]/;
    broke = false;
    breaker = {
      configurable: true,
      get() {
        broke = true;
        return void 0;
      }
    };
  }
});

// node_modules/zod/v4/core/core.js
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name2, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init2(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name2)) {
      return;
    }
    inst._zod.traits.add(name2);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name2 });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init2(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init2 });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name2);
    }
  });
  Object.defineProperty(_, "name", { value: name2 });
  return _;
}
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}
var _a2, _zodDesc, _E, $ZodAsyncError, globalConfig;
var init_core = __esm({
  "node_modules/zod/v4/core/core.js"() {
    init_util();
    _zodDesc = { value: void 0, enumerable: false };
    _E = "captureStackTrace" in Error ? Error : null;
    $ZodAsyncError = class extends Error {
      constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
      }
    };
    (_a2 = globalThis).__zod_globalConfig ?? (_a2.__zod_globalConfig = {});
    globalConfig = globalThis.__zod_globalConfig;
  }
});

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc, _issuesDesc, _installedToString, initializer, $ZodError, $ZodRealError;
var init_errors2 = __esm({
  "node_modules/zod/v4/core/errors.js"() {
    init_core();
    init_util();
    _messageDesc = {
      get: _getMessage,
      set: _setMessage,
      enumerable: true,
      configurable: true
    };
    _issuesDesc = { value: void 0, enumerable: false };
    _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
    initializer = (inst, def) => {
      inst.name = "$ZodError";
      _issuesDesc.value = def;
      Object.defineProperty(inst, "issues", _issuesDesc);
      _issuesDesc.value = void 0;
      Object.defineProperty(inst, "message", _messageDesc);
      const proto = Object.getPrototypeOf(inst);
      if (!_installedToString.has(proto)) {
        _installedToString.add(proto);
        Object.defineProperty(proto, "toString", {
          configurable: true,
          enumerable: false,
          get() {
            const value = () => this.message;
            Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
            return value;
          },
          set(value) {
            Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
          }
        });
      }
    };
    $ZodError = $constructor("$ZodError", initializer);
    $ZodRealError = $constructor("$ZodError", initializer, void 0, {
      Parent: Error
    });
  }
});

// node_modules/zod/v4/core/parse.js
function failure2(Err, issues, ctx) {
  let error;
  return {
    success: false,
    get error() {
      if (!error) {
        error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error;
    },
    set error(e) {
      error = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _parse, parse, _parseAsync, parseAsync, _safeParse, safeParse, _safeParseAsync, safeParseAsync;
var init_parse = __esm({
  "node_modules/zod/v4/core/parse.js"() {
    init_core();
    init_errors2();
    init_util();
    _parse = (_Err) => {
      const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
        const result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise) {
          throw new $ZodAsyncError();
        }
        if (result.issues.length) {
          const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
          captureStackTrace(e, _params?.callee ?? fn);
          throw e;
        }
        return result.value;
      };
      return fn;
    };
    parse = /* @__PURE__ */ _parse($ZodRealError);
    _parseAsync = (_Err) => {
      const fn = async (schema, value, _ctx, params) => {
        const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
        let result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise)
          result = await result;
        if (result.issues.length) {
          const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
          captureStackTrace(e, params?.callee ?? fn);
          throw e;
        }
        return result.value;
      };
      return fn;
    };
    parseAsync = /* @__PURE__ */ _parseAsync($ZodRealError);
    _safeParse = (_Err) => (schema, value, _ctx) => {
      const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
      const result = schema._zod.run({ value, issues: [] }, ctx);
      if (result instanceof Promise) {
        throw new $ZodAsyncError();
      }
      return result.issues.length ? failure2(_Err, result.issues, ctx) : { success: true, data: result.value };
    };
    safeParse = /* @__PURE__ */ _safeParse($ZodRealError);
    _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
      const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
      let result = schema._zod.run({ value, issues: [] }, ctx);
      if (result instanceof Promise)
        result = await result;
      return result.issues.length ? failure2(_Err, result.issues, ctx) : { success: true, data: result.value };
    };
    safeParseAsync = /* @__PURE__ */ _safeParseAsync($ZodRealError);
  }
});

// node_modules/zod/v4/core/regexes.js
var base64, base64url, anyString, integer, number, boolean;
var init_regexes = __esm({
  "node_modules/zod/v4/core/regexes.js"() {
    base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
    base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
    anyString = /^[\s\S]{0,}$/;
    integer = /^-?\d+$/;
    number = /^-?\d+(?:\.\d+)?$/;
    boolean = /^(?:true|false)$/i;
  }
});

// node_modules/zod/v4/core/checks.js
var $ZodCheck, _whenHasLength, $ZodCheckMinLength;
var init_checks = __esm({
  "node_modules/zod/v4/core/checks.js"() {
    init_core();
    init_util();
    $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
      var _a4;
      inst._zod ?? (inst._zod = {});
      inst._zod.def = def;
      (_a4 = inst._zod).onattach ?? (_a4.onattach = []);
    });
    _whenHasLength = (payload) => {
      const val = payload.value;
      return !nullish(val) && val.length !== void 0;
    };
    $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
      var _a4;
      $ZodCheck.init(inst, def);
      (_a4 = inst._zod.def).when ?? (_a4.when = _whenHasLength);
      inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
        if (length >= def.minimum)
          return;
        const origin2 = getLengthableOrigin(input);
        payload.issues.push({
          origin: origin2,
          code: "too_small",
          minimum: def.minimum,
          inclusive: true,
          input,
          inst,
          continue: !def.abort
        });
      };
    });
  }
});

// node_modules/zod/v4/core/doc.js
var init_doc = __esm({
  "node_modules/zod/v4/core/doc.js"() {
  }
});

// node_modules/zod/v4/core/versions.js
var version2;
var init_versions = __esm({
  "node_modules/zod/v4/core/versions.js"() {
    version2 = {
      major: 4,
      minor: 6,
      patch: 7
    };
  }
});

// node_modules/zod/v4/core/schemas.js
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max2, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max2 && ch._zod.def.when(payload)) {
          const start2 = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start2].continue = false;
          attachSchema(payload.issues, start2, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
function handleArrayResult(result, final, index2) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index2, result.issues));
  }
  final.value[index2] = result.value;
}
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodType, toStandardResult, $ZodString, base64Charset, base64urlCharset, $ZodNumber, $ZodBoolean, $ZodNever, arraySize, $ZodArray, NO_SYMBOL_KEYS, $ZodObject, $ZodUnion, $ZodRecord, $ZodEnum, $ZodOptional, $ZodNullable;
var init_schemas = __esm({
  "node_modules/zod/v4/core/schemas.js"() {
    init_core();
    init_regexes();
    init_util();
    init_versions();
    init_util();
    $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
      var _a4;
      inst ?? (inst = {});
      inst._zod.def = def;
      inst._zod.bag = inst._zod.bag || {};
      inst._zod.version = version2;
      const defChecks = inst._zod.def.checks;
      const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
      for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
          fn(inst);
        }
      }
      if (checks.length === 0) {
        (_a4 = inst._zod).deferred ?? (_a4.deferred = []);
        inst._zod.deferred?.push(() => {
          inst._zod.run = inst._zod.parse;
        });
      } else {
        const runChecks = (payload, checks2, ctx) => {
          if (payload.memo)
            return payload;
          let isAborted = aborted(payload);
          let asyncResult;
          for (const ch of checks2) {
            if (ch._zod.def.when) {
              if (explicitlyAborted(payload))
                continue;
              const shouldRun = ch._zod.def.when(payload);
              if (!shouldRun)
                continue;
            } else if (isAborted) {
              continue;
            }
            const currLen = payload.issues.length;
            const _ = ch._zod.check(payload);
            if (_ instanceof Promise && ctx?.async === false) {
              throw new $ZodAsyncError();
            }
            if (asyncResult || _ instanceof Promise) {
              asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
                await _;
                const nextLen = payload.issues.length;
                if (nextLen === currLen)
                  return;
                attachSchema(payload.issues, currLen, inst);
                if (!isAborted)
                  isAborted = aborted(payload, currLen);
              });
            } else {
              const nextLen = payload.issues.length;
              if (nextLen === currLen)
                continue;
              attachSchema(payload.issues, currLen, inst);
              if (!isAborted)
                isAborted = aborted(payload, currLen);
            }
          }
          if (asyncResult) {
            return asyncResult.then(() => {
              return payload;
            });
          }
          return payload;
        };
        const handleCanaryResult = (canary, payload, ctx) => {
          if (aborted(canary)) {
            canary.aborted = true;
            return canary;
          }
          const checkResult = runChecks(payload, checks, ctx);
          if (checkResult instanceof Promise) {
            if (ctx.async === false)
              throw new $ZodAsyncError();
            return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
          }
          return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
          if (ctx.skipChecks) {
            return inst._zod.parse(payload, ctx);
          }
          if (ctx.direction === "backward") {
            const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
            if (canary instanceof Promise) {
              return canary.then((canary2) => {
                return handleCanaryResult(canary2, payload, ctx);
              });
            }
            return handleCanaryResult(canary, payload, ctx);
          }
          const result = inst._zod.parse(payload, ctx);
          if (result instanceof Promise) {
            if (ctx.async === false)
              throw new $ZodAsyncError();
            return result.then((result2) => runChecks(result2, checks, ctx));
          }
          return runChecks(result, checks, ctx);
        };
      }
    }, {
      // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
      get "~standard"() {
        return hide(this, "~standard", standardProps(this));
      },
      set "~standard"(value) {
        own(this, "~standard", value);
      }
    });
    toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
    $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.pattern = def.pattern ?? anyString;
      inst._zod.parse = (payload, _) => {
        if (def.coerce)
          try {
            payload.value = String(payload.value);
          } catch (_2) {
          }
        if (typeof payload.value === "string")
          return payload;
        payload.issues.push({
          expected: "string",
          code: "invalid_type",
          input: payload.value,
          inst
        });
        return payload;
      };
    });
    base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
    base64urlCharset = /^[A-Za-z0-9_-]*$/;
    $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.pattern = number;
      inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
          try {
            payload.value = Number(payload.value);
          } catch (_) {
          }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
          return payload;
        }
        const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
        payload.issues.push({
          expected: "number",
          code: "invalid_type",
          input,
          inst,
          ...received ? { received } : {}
        });
        return payload;
      };
    });
    $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.pattern = boolean;
      inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
          try {
            payload.value = Boolean(payload.value);
          } catch (_) {
          }
        const input = payload.value;
        if (typeof input === "boolean")
          return payload;
        payload.issues.push({
          expected: "boolean",
          code: "invalid_type",
          input,
          inst
        });
        return payload;
      };
    });
    $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
          expected: "never",
          code: "invalid_type",
          input: payload.value,
          inst
        });
        return payload;
      };
    });
    arraySize = (input) => Array.isArray(input) ? input.length : -1;
    $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
      $ZodType.init(inst, def);
      const memo = globalConfig.memoizer;
      memo?.attach(inst);
      inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
          payload.issues.push({
            expected: "array",
            code: "invalid_type",
            input,
            inst
          });
          return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
        const proms = [];
        const abortEarly = ctx?.abortEarly;
        for (let i3 = 0; i3 < input.length; i3++) {
          const item2 = input[i3];
          const result = def.element._zod.run({
            value: item2,
            issues: []
          }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => handleArrayResult(result2, payload, i3)));
          } else {
            handleArrayResult(result, payload, i3);
            if (abortEarly && result.issues.length !== 0 && aborted(result))
              break;
          }
        }
        if (proms.length) {
          return Promise.all(proms).then(() => payload);
        }
        return payload;
      };
      capSize(inst, arraySize);
    });
    NO_SYMBOL_KEYS = [];
    $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
      $ZodType.init(inst, def);
      const desc = Object.getOwnPropertyDescriptor(def, "shape");
      const sh = desc?.get ? desc.get.raw : def.shape ?? {};
      if (sh) {
        const get = () => {
          const newSh = { ...sh };
          Object.defineProperty(def, "shape", { value: newSh });
          get.raw = newSh;
          return newSh;
        };
        get.raw = sh;
        Object.defineProperty(def, "shape", { get });
      }
      const _normalized = cached2(() => normalizeDef(def));
      defineLazyInternal(inst, "propValues", (zod) => {
        const shape = zod.def.shape;
        const propValues = {};
        for (const key in shape) {
          const field = shape[key]._zod;
          if (field.values) {
            if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
              assignProp(propValues, key, /* @__PURE__ */ new Set());
            }
            for (const v of field.values)
              propValues[key].add(v);
            if (field.optin !== void 0)
              propValues[key].add(void 0);
          }
        }
        return propValues;
      });
      const isObject3 = isObject2;
      const catchall = def.catchall;
      let value;
      const memo = globalConfig.memoizer;
      memo?.attach(inst);
      inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject3(input)) {
          payload.issues.push({
            expected: "object",
            code: "invalid_type",
            input,
            inst
          });
          return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
        const proms = [];
        const shape = value.shape;
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const key of value.allKeys) {
          if (abortEarly && payload.issues.length !== seen) {
            if (aborted(payload, seen))
              break;
            seen = payload.issues.length;
          }
          if (key === "__proto__")
            continue;
          const el = shape[key];
          const optin = el._zod.optin;
          const optout = el._zod.optout;
          const r = el._zod.run({ value: input[key], issues: [] }, ctx);
          if (r instanceof Promise) {
            proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
          } else {
            handlePropertyResult(r, payload, key, input, optin, optout);
          }
        }
        if (!catchall) {
          return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
      };
    });
    $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
      $ZodType.init(inst, def);
      defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
      defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
      defineLazyInternal(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
          return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return void 0;
      });
      defineLazyInternal(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
          const patterns = zod.def.options.map((o) => o._zod.pattern);
          return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
        }
        return void 0;
      });
      const first = def.options.length === 1 ? def.options[0]._zod.run : null;
      inst._zod.parse = (payload, ctx) => {
        if (first) {
          return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
          const result = option._zod.run({
            value: payload.value,
            issues: []
          }, ctx);
          if (result instanceof Promise) {
            results.push(result);
            async = true;
          } else {
            if (result.issues.length === 0)
              return result;
            results.push(result);
          }
        }
        if (!async)
          return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results2) => {
          return handleUnionResults(results2, payload, inst, ctx);
        });
      };
    });
    $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
      $ZodType.init(inst, def);
      const memo = globalConfig.memoizer;
      memo?.attach(inst);
      inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!isPlainObject2(input)) {
          payload.issues.push({
            expected: "record",
            code: "invalid_type",
            input,
            inst
          });
          return payload;
        }
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
          payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
          const recordKeys = /* @__PURE__ */ new Set();
          for (const key of values) {
            if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
              recordKeys.add(typeof key === "number" ? key.toString() : key);
              if (key === "__proto__")
                continue;
              const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
              if (keyResult instanceof Promise) {
                throw new Error("Async schemas not supported in object keys currently");
              }
              if (keyResult.issues.length) {
                payload.issues.push({
                  code: "invalid_key",
                  origin: "record",
                  issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                  input: key,
                  path: [key],
                  inst
                });
                continue;
              }
              const outKey = keyResult.value;
              if (outKey === "__proto__")
                continue;
              const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
              if (result instanceof Promise) {
                proms.push(result.then((result2) => {
                  if (result2.issues.length) {
                    payload.issues.push(...prefixIssues(key, result2.issues));
                  }
                  payload.value[outKey] = result2.value;
                }));
              } else {
                if (result.issues.length) {
                  payload.issues.push(...prefixIssues(key, result.issues));
                }
                payload.value[outKey] = result.value;
              }
            }
          }
          let unrecognized;
          for (const key in input) {
            if (!recordKeys.has(key)) {
              if (def.mode === "loose") {
                if (key === "__proto__")
                  continue;
                payload.value[key] = input[key];
              } else {
                unrecognized = unrecognized ?? [];
                unrecognized.push(key);
              }
            }
          }
          if (unrecognized && unrecognized.length > 0) {
            payload.issues.push({
              code: "unrecognized_keys",
              input,
              inst,
              keys: unrecognized,
              continue: true
            });
          }
        } else {
          payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
          let unrecognized;
          for (const key of Reflect.ownKeys(input)) {
            if (key === "__proto__")
              continue;
            if (!Object.prototype.propertyIsEnumerable.call(input, key))
              continue;
            let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            if (keyResult instanceof Promise) {
              throw new Error("Async schemas not supported in object keys currently");
            }
            const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
            if (checkNumericKey) {
              const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
              if (retryResult instanceof Promise) {
                throw new Error("Async schemas not supported in object keys currently");
              }
              if (retryResult.issues.length === 0) {
                keyResult = retryResult;
              }
            }
            if (keyResult.issues.length) {
              if (def.mode === "loose") {
                payload.value[key] = input[key];
              } else if (values) {
                unrecognized = unrecognized ?? [];
                unrecognized.push(key);
              } else {
                payload.issues.push({
                  code: "invalid_key",
                  origin: "record",
                  issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                  input: key,
                  path: [key],
                  inst
                });
              }
              continue;
            }
            const outKey = keyResult.value;
            if (outKey === "__proto__")
              continue;
            const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
            if (result instanceof Promise) {
              proms.push(result.then((result2) => {
                if (result2.issues.length) {
                  payload.issues.push(...prefixIssues(key, result2.issues));
                }
                payload.value[outKey] = result2.value;
              }));
            } else {
              if (result.issues.length) {
                payload.issues.push(...prefixIssues(key, result.issues));
              }
              payload.value[outKey] = result.value;
            }
          }
          if (unrecognized && unrecognized.length > 0) {
            payload.issues.push({
              code: "unrecognized_keys",
              input,
              inst,
              keys: unrecognized,
              continue: true
            });
          }
        }
        if (proms.length) {
          return Promise.all(proms).then(() => payload);
        }
        return payload;
      };
    });
    $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
      $ZodType.init(inst, def);
      const values = getEnumValues(def.entries);
      const valuesSet = new Set(values);
      inst._zod.values = valuesSet;
      defineLazyInternal(inst, "pattern", (zod) => {
        const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
        return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
      });
      inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (valuesSet.has(input)) {
          return payload;
        }
        payload.issues.push({
          code: "invalid_value",
          values,
          input,
          inst
        });
        return payload;
      };
    });
    $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
      $ZodType.init(inst, def);
      defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
      inst._zod.optout = "optional";
      defineLazyInternal(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
      });
      defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
      });
      inst._zod.parse = (payload, ctx) => {
        if (payload.value === void 0) {
          if (def.innerType._zod.optin !== "defaulted")
            return payload;
          const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
          if (result instanceof Promise)
            return result.then((result2) => handleOptionalResult(payload, result2));
          return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
      };
    });
    $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
      $ZodType.init(inst, def);
      defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
      defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
      defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
      });
      defineLazyInternal(inst, "values", (zod) => {
        return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
      });
      inst._zod.parse = (payload, ctx) => {
        if (payload.value === null)
          return payload;
        return def.innerType._zod.run(payload, ctx);
      };
    });
  }
});

// node_modules/zod/v4/core/memoizer.js
var init_memoizer = __esm({
  "node_modules/zod/v4/core/memoizer.js"() {
  }
});

// node_modules/zod/v4/locales/index.js
var init_locales = __esm({
  "node_modules/zod/v4/locales/index.js"() {
  }
});

// node_modules/zod/v4/core/registries.js
function registry() {
  return new $ZodRegistry();
}
var _a3, $ZodRegistry, globalRegistry;
var init_registries = __esm({
  "node_modules/zod/v4/core/registries.js"() {
    $ZodRegistry = class {
      constructor() {
        this._map = /* @__PURE__ */ new WeakMap();
        this._idmap = /* @__PURE__ */ new Map();
      }
      add(schema, ..._meta) {
        const meta2 = _meta[0];
        this._map.set(schema, meta2);
        if (meta2 && typeof meta2 === "object" && "id" in meta2) {
          this._idmap.set(meta2.id, schema);
        }
        return this;
      }
      clear() {
        this._map = /* @__PURE__ */ new WeakMap();
        this._idmap = /* @__PURE__ */ new Map();
        return this;
      }
      remove(schema) {
        const meta2 = this._map.get(schema);
        if (meta2 && typeof meta2 === "object" && "id" in meta2) {
          this._idmap.delete(meta2.id);
        }
        this._map.delete(schema);
        return this;
      }
      get(schema) {
        const p = schema._zod.parent;
        if (p) {
          const pm = { ...this.get(p) ?? {} };
          delete pm.id;
          const f = { ...pm, ...this._map.get(schema) };
          return Object.keys(f).length ? f : void 0;
        }
        return this._map.get(schema);
      }
      has(schema) {
        return this._map.has(schema);
      }
    };
    (_a3 = globalThis).__zod_globalRegistry ?? (_a3.__zod_globalRegistry = registry());
    globalRegistry = globalThis.__zod_globalRegistry;
  }
});

// node_modules/zod/v4/core/compile.js
var init_compile = __esm({
  "node_modules/zod/v4/core/compile.js"() {
  }
});

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
  return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
  return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
  return new Class({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
  return new Class({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
var init_api = __esm({
  "node_modules/zod/v4/core/api.js"() {
    init_checks();
    init_util();
  }
});

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target, key, source[key]);
      }
    }
  }
  return target;
}
function initializeContext(params) {
  let target = params?.target ?? "draft-2020-12";
  if (target === "draft-4")
    target = "draft-04";
  if (target === "draft-7")
    target = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema, ctx, json, params, message) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message);
  Object.assign(json, result);
  return true;
}
function processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
  var _a4;
  const def = schema._zod.def;
  const seen = ctx.seen.get(schema);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema],
      path: _params.path
    };
    if (schema._zod.processJSONSchema) {
      schema._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema, ctx, _json, params);
    }
    const parent = schema._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a4 = result.schema).default ?? (_a4.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema2 = seen.schema;
    for (const key in schema2) {
      delete schema2[key];
    }
    schema2.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
  const options = schema.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0)
    return;
  const types = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys = Object.keys(option);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type = option.type;
    for (const member2 of Array.isArray(type) ? type : [type]) {
      if (typeof member2 !== "string")
        return;
      if (!types.includes(member2))
        types.push(member2);
    }
  }
  delete schema.anyOf;
  schema.type = types.length === 1 ? types[0] : types;
}
function undeclaredConstraint(member2) {
  const extra = member2.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member2 of members2) {
    if (typeof member2 !== "object" || member2.type !== "object")
      return null;
    for (const key in member2) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member2);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object of objects) {
    for (const key in object.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts2 = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts2.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts2.push(part);
      }
      const merged = parts2.length === 1 ? parts2[0] : foldObjects(parts2) ?? { allOf: parts2 };
      assignProp(properties, key, merged);
    }
    for (const key of object.required ?? [])
      required2.add(key);
  }
  const folded2 = { type: "object", properties };
  if (required2.size)
    folded2.required = [...required2];
  if (objects.every((object) => object.additionalProperties === false)) {
    folded2.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object of objects) {
      const constraint = undeclaredConstraint(object);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded2.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded2.additionalProperties = { allOf: constraints };
  }
  return folded2;
}
function foldIntersection(json) {
  const allOf = json.allOf;
  if (!Array.isArray(allOf) || allOf.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json)
      return;
  const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded2 = null;
  if (!unions.length) {
    folded2 = foldObjects(allOf);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded2 = { [keyword]: branches };
  }
  if (!folded2)
    return;
  delete json.allOf;
  assignProps(json, folded2);
}
function finalize(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema2 = seen.def ?? seen.schema;
    const _cached = { ...schema2 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema2.allOf = schema2.allOf ?? [];
        schema2.allOf.push(refSchema);
      } else {
        assignProps(schema2, refSchema);
      }
      assignProps(schema2, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema2[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema2[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema2.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema2) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema2[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema2,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json of [seen.schema, seen.def]) {
          const allOf = json?.allOf;
          if (!Array.isArray(allOf))
            continue;
          const existing = carriers.get(allOf);
          if (existing)
            existing.push(json);
          else
            carriers.set(allOf, [json]);
        }
      }
      for (const allOf of ctx.intersections) {
        for (const json of carriers.get(allOf) ?? [])
          foldIntersection(json);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item2 of def.items) {
      if (isTransforming(item2, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var FOLDABLE_KEYS, UNION_KEYS, createStandardJSONSchemaMethod;
var init_to_json_schema = __esm({
  "node_modules/zod/v4/core/to-json-schema.js"() {
    init_registries();
    init_util();
    FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
    UNION_KEYS = ["oneOf", "anyOf"];
    createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
      const { libraryOptions, target } = params ?? {};
      const ctx = initializeContext({ ...libraryOptions ?? {}, target, io, processors });
      processSchema(schema, ctx);
      extractDefs(ctx, schema);
      return finalize(ctx, schema);
    };
  }
});

// node_modules/zod/v4/core/json-schema-processors.js
function aggregateChecks(schema) {
  const agg = {};
  const def = schema._zod.def;
  const list2 = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list2)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern of bag.patterns ?? [])
    addPattern(agg, pattern);
  return agg;
}
function inputOptin(schema) {
  const def = schema._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema._zod.optin;
}
function stringifyKeyNames(bySchema, json, visited) {
  if (json.$ref) {
    if (visited.has(json))
      return json;
    visited.add(json);
    const def = bySchema.get(json)?.def;
    if (!def)
      return json;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i3) => branch !== branches[i3]))
      json = { ...json, [keyword]: mapped };
  }
  const types = Array.isArray(json.type) ? json.type : [json.type];
  const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
  const values = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
  if (!numericType && !values?.some((v) => typeof v === "number"))
    return json;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format: format2, id, ...rest } = json;
  if (rest.enum)
    rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values)
    rest.pattern = (types.includes("number") ? number : integer).source;
  return rest;
}
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten !== names)
      rewrites.set(names, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
function serializeDefaultValue(value, schema, ctx, json, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
function toJSONSchema(input, params) {
  if ("_idmap" in input) {
    const registry2 = input;
    const ctx2 = initializeContext({ ...params, processors: allProcessors });
    const defs = {};
    for (const entry of registry2._idmap.entries()) {
      const [_, schema] = entry;
      processSchema(schema, ctx2);
    }
    const schemas = {};
    const external = {
      registry: registry2,
      uri: params?.uri,
      defs
    };
    ctx2.external = external;
    for (const entry of registry2._idmap.entries()) {
      const [key, schema] = entry;
      extractDefs(ctx2, schema);
      assignProp(schemas, key, finalize(ctx2, schema));
    }
    if (Object.keys(defs).length > 0) {
      const defsSegment = ctx2.target === "draft-2020-12" ? "$defs" : "definitions";
      schemas.__shared = {
        [defsSegment]: defs
      };
    }
    return { schemas };
  }
  const ctx = initializeContext({ ...params, processors: allProcessors });
  processSchema(input, ctx);
  extractDefs(ctx, input);
  return finalize(ctx, input);
}
var narrowMin, narrowMax, narrowBoth, addDivisor, addPattern, intersectMime, setFormat, minContributor, maxContributor, formatContributor, contributors, formatMap, exactPatterns, exactPattern, stringProcessor, numberProcessor, booleanProcessor, bigintProcessor, symbolProcessor, nullProcessor, undefinedProcessor, voidProcessor, neverProcessor, anyProcessor, unknownProcessor, dateProcessor, enumProcessor, literalProcessor, nanProcessor, templateLiteralProcessor, fileProcessor, successProcessor, customProcessor, functionProcessor, transformProcessor, mapProcessor, setProcessor, arrayProcessor, objectProcessor, unionProcessor, intersectionProcessor, tupleProcessor, pendingRecords, recordProcessor, nullableProcessor, nonoptionalProcessor, UNREPRESENTABLE_DEFAULT, defaultProcessor, prefaultProcessor, catchProcessor, pipeProcessor, readonlyProcessor, promiseProcessor, optionalProcessor, lazyProcessor, allProcessors;
var init_json_schema_processors = __esm({
  "node_modules/zod/v4/core/json-schema-processors.js"() {
    init_regexes();
    init_schemas();
    init_to_json_schema();
    init_util();
    narrowMin = (agg, key, value) => {
      if (agg[key] === void 0 || value > agg[key])
        agg[key] = value;
    };
    narrowMax = (agg, key, value) => {
      if (agg[key] === void 0 || value < agg[key])
        agg[key] = value;
    };
    narrowBoth = (agg, value) => {
      narrowMin(agg, "minimum", value);
      narrowMax(agg, "maximum", value);
    };
    addDivisor = (agg, value) => {
      agg.multipleOf ?? (agg.multipleOf = []);
      if (!agg.multipleOf.includes(value))
        agg.multipleOf.push(value);
    };
    addPattern = (agg, pattern) => {
      agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
      agg.patterns.add(pattern);
    };
    intersectMime = (agg, mime) => {
      agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
    };
    setFormat = (agg, format2) => {
      agg.format = format2;
      if (format2.includes("int"))
        agg.isInt = true;
    };
    minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
    maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
    formatContributor = (ranges) => (agg, def) => {
      setFormat(agg, def.format);
      const [minimum, maximum] = ranges[def.format];
      narrowMin(agg, "minimum", minimum);
      narrowMax(agg, "maximum", maximum);
    };
    contributors = {
      greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
      less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
      multiple_of: (agg, def) => addDivisor(agg, def.value),
      number_format: formatContributor(NUMBER_FORMAT_RANGES),
      bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
      min_length: minContributor,
      max_length: maxContributor,
      length_equals: (agg, def) => narrowBoth(agg, def.length),
      min_size: minContributor,
      max_size: maxContributor,
      size_equals: (agg, def) => narrowBoth(agg, def.size),
      string_format: (agg, def) => {
        setFormat(agg, def.format);
        if (def.pattern)
          addPattern(agg, def.pattern);
        if (def.format === "base64" || def.format === "base64url")
          agg.contentEncoding = def.format;
        if (def.local || def.precision === -1)
          agg.laxFormat = true;
      },
      mime_type: (agg, def) => intersectMime(agg, def.mime)
    };
    formatMap = {
      guid: "uuid",
      url: "uri",
      datetime: "date-time",
      json_string: "json-string",
      regex: ""
      // do not set
    };
    exactPatterns = /* @__PURE__ */ new Map([
      [base64Charset, base64],
      [base64urlCharset, base64url]
    ]);
    exactPattern = (p) => exactPatterns.get(p) ?? p;
    stringProcessor = (schema, ctx, _json, _params) => {
      const json = _json;
      json.type = "string";
      const { minimum, maximum, format: format2, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
      if (typeof minimum === "number")
        json.minLength = minimum;
      if (typeof maximum === "number")
        json.maxLength = maximum;
      if (format2) {
        json.format = formatMap[format2] ?? format2;
        if (json.format === "")
          delete json.format;
        if (format2 === "time" || laxFormat) {
          delete json.format;
        }
      }
      if (contentEncoding)
        json.contentEncoding = contentEncoding;
      if (patterns && patterns.size > 0) {
        const patternList = [...patterns].map(exactPattern);
        if (patternList.length === 1)
          json.pattern = patternList[0].source;
        else if (patternList.length > 1) {
          json.allOf = [
            ...patternList.map((regex) => ({
              ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
              pattern: regex.source
            }))
          ];
        }
      }
    };
    numberProcessor = (schema, ctx, _json, params) => {
      const json = _json;
      const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
      json.type = isInt ? "integer" : "number";
      const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
      const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
      const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
      if (exMin) {
        if (legacy) {
          json.minimum = exclusiveMinimum;
          json.exclusiveMinimum = true;
        } else {
          json.exclusiveMinimum = exclusiveMinimum;
        }
      } else if (typeof minimum === "number") {
        json.minimum = minimum;
      }
      if (exMax) {
        if (legacy) {
          json.maximum = exclusiveMaximum;
          json.exclusiveMaximum = true;
        } else {
          json.exclusiveMaximum = exclusiveMaximum;
        }
      } else if (typeof maximum === "number") {
        json.maximum = maximum;
      }
      if (multipleOf) {
        const divisors = /* @__PURE__ */ new Set();
        for (const divisor of multipleOf) {
          if (Number.isFinite(divisor) && divisor !== 0)
            divisors.add(Math.abs(divisor));
          else
            handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
        }
        const [first, ...rest] = divisors;
        if (first !== void 0)
          json.multipleOf = first;
        if (rest.length)
          json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
      }
    };
    booleanProcessor = (_schema, _ctx, json, _params) => {
      json.type = "boolean";
    };
    bigintProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "BigInt cannot be represented in JSON Schema");
    };
    symbolProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Symbols cannot be represented in JSON Schema");
    };
    nullProcessor = (_schema, ctx, json, _params) => {
      if (ctx.target === "openapi-3.0") {
        json.type = "string";
        json.nullable = true;
        json.enum = [null];
      } else {
        json.type = "null";
      }
    };
    undefinedProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Undefined cannot be represented in JSON Schema");
    };
    voidProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Void cannot be represented in JSON Schema");
    };
    neverProcessor = (_schema, _ctx, json, _params) => {
      json.not = {};
    };
    anyProcessor = (_schema, _ctx, _json, _params) => {
    };
    unknownProcessor = (_schema, _ctx, _json, _params) => {
    };
    dateProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Date cannot be represented in JSON Schema");
    };
    enumProcessor = (schema, _ctx, json, _params) => {
      const def = schema._zod.def;
      const values = getEnumValues(def.entries);
      if (values.length === 0) {
        json.not = {};
        return;
      }
      if (values.every((v) => typeof v === "number"))
        json.type = "number";
      if (values.every((v) => typeof v === "string"))
        json.type = "string";
      json.enum = values;
    };
    literalProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      if (def.values.length === 0) {
        json.not = {};
        return;
      }
      const vals = [];
      for (const val of def.values) {
        if (val === void 0) {
          if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema"))
            return;
        } else if (typeof val === "bigint") {
          if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema"))
            return;
          vals.push(Number(val));
        } else {
          vals.push(val);
        }
      }
      if (vals.length === 0) {
      } else if (vals.length === 1) {
        const val = vals[0];
        json.type = val === null ? "null" : typeof val;
        if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
          json.enum = [val];
        } else {
          json.const = val;
        }
      } else {
        if (vals.every((v) => typeof v === "number"))
          json.type = "number";
        if (vals.every((v) => typeof v === "string"))
          json.type = "string";
        if (vals.every((v) => typeof v === "boolean"))
          json.type = "boolean";
        if (vals.every((v) => v === null))
          json.type = "null";
        json.enum = vals;
      }
    };
    nanProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "NaN cannot be represented in JSON Schema");
    };
    templateLiteralProcessor = (schema, _ctx, json, _params) => {
      const _json = json;
      const pattern = schema._zod.pattern;
      if (!pattern)
        throw new Error("Pattern not found in template literal");
      _json.type = "string";
      _json.pattern = pattern.source;
    };
    fileProcessor = (schema, _ctx, json, _params) => {
      const _json = json;
      _json.type = "string";
      _json.format = "binary";
      _json.contentEncoding = "binary";
      const { minimum, maximum, mime } = aggregateChecks(schema);
      if (minimum !== void 0)
        _json.minLength = minimum;
      if (maximum !== void 0)
        _json.maxLength = maximum;
      if (!mime)
        return;
      if (mime.length === 0)
        _json.not = {};
      else if (mime.length === 1)
        _json.contentMediaType = mime[0];
      else
        _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
    };
    successProcessor = (_schema, _ctx, json, _params) => {
      json.type = "boolean";
    };
    customProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
    };
    functionProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Function types cannot be represented in JSON Schema");
    };
    transformProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
    };
    mapProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Map cannot be represented in JSON Schema");
    };
    setProcessor = (schema, ctx, json, params) => {
      handleUnrepresentable(schema, ctx, json, params, "Set cannot be represented in JSON Schema");
    };
    arrayProcessor = (schema, ctx, _json, params) => {
      const json = _json;
      const def = schema._zod.def;
      const { minimum, maximum } = aggregateChecks(schema);
      if (typeof minimum === "number")
        json.minItems = minimum;
      if (typeof maximum === "number")
        json.maxItems = maximum;
      json.type = "array";
      json.items = processSchema(def.element, ctx, {
        ...params,
        path: [...params.path, "items"]
      });
    };
    objectProcessor = (schema, ctx, _json, params) => {
      const json = _json;
      const def = schema._zod.def;
      const shape = def.shape;
      const symbolKeys = Object.getOwnPropertySymbols(shape);
      if (symbolKeys.length && handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
        return;
      }
      json.type = "object";
      json.properties = {};
      for (const key in shape) {
        assignProp(json.properties, key, processSchema(shape[key], ctx, {
          ...params,
          path: [...params.path, "properties", key]
        }));
      }
      const requiredKeys = [];
      for (const key of Object.keys(shape)) {
        const field = def.shape[key];
        if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
          requiredKeys.push(key);
        }
      }
      if (requiredKeys.length > 0) {
        json.required = requiredKeys;
      }
      if (def.catchall?._zod.def.type === "never") {
        json.additionalProperties = false;
      } else if (!def.catchall) {
        if (ctx.io === "output")
          json.additionalProperties = false;
      } else if (def.catchall) {
        json.additionalProperties = processSchema(def.catchall, ctx, {
          ...params,
          path: [...params.path, "additionalProperties"]
        });
      }
    };
    unionProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      const isExclusive = def.inclusive === false;
      const options = def.options.map((x2, i3) => processSchema(x2, ctx, {
        ...params,
        path: [...params.path, isExclusive ? "oneOf" : "anyOf", i3]
      }));
      if (isExclusive) {
        json.oneOf = options;
      } else {
        json.anyOf = options;
      }
    };
    intersectionProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      const a = processSchema(def.left, ctx, {
        ...params,
        path: [...params.path, "allOf", 0]
      });
      const b = processSchema(def.right, ctx, {
        ...params,
        path: [...params.path, "allOf", 1]
      });
      const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
      const allOf = [
        ...isSimpleIntersection(a) ? a.allOf : [a],
        ...isSimpleIntersection(b) ? b.allOf : [b]
      ];
      json.allOf = allOf;
      ctx.intersections.push(allOf);
    };
    tupleProcessor = (schema, ctx, _json, params) => {
      const json = _json;
      const def = schema._zod.def;
      json.type = "array";
      const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
      const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
      const prefixItems = def.items.map((x2, i3) => processSchema(x2, ctx, {
        ...params,
        path: [...params.path, prefixPath, i3]
      }));
      const rest = def.rest ? processSchema(def.rest, ctx, {
        ...params,
        path: [...params.path, restPath, ...ctx.target === "openapi-3.0" ? [def.items.length] : []]
      }) : null;
      let minItems = def.items.length;
      while (minItems > 0) {
        const item2 = def.items[minItems - 1];
        const optional3 = ctx.io === "input" ? inputOptin(item2) !== void 0 : item2._zod.optout === "optional";
        if (!optional3)
          break;
        minItems--;
      }
      const maxItems = def.items.length;
      const isClosed = !def.rest;
      if (ctx.target === "draft-2020-12") {
        json.prefixItems = prefixItems;
        if (isClosed) {
          json.items = false;
        } else if (rest) {
          json.items = rest;
        }
        if (minItems > 0)
          json.minItems = minItems;
        if (isClosed)
          json.maxItems = maxItems;
      } else if (ctx.target === "openapi-3.0") {
        json.items = {
          anyOf: prefixItems
        };
        if (rest) {
          json.items.anyOf.push(rest);
        }
        if (minItems > 0)
          json.minItems = minItems;
        if (isClosed)
          json.maxItems = maxItems;
      } else {
        json.items = prefixItems;
        if (isClosed) {
          json.additionalItems = false;
        } else if (rest) {
          json.additionalItems = rest;
        }
        if (minItems > 0)
          json.minItems = minItems;
        if (isClosed)
          json.maxItems = maxItems;
      }
      const { minimum, maximum } = aggregateChecks(schema);
      if (typeof minimum === "number")
        json.minItems = minimum;
      if (typeof maximum === "number")
        json.maxItems = maximum;
    };
    pendingRecords = /* @__PURE__ */ new WeakMap();
    recordProcessor = (schema, ctx, _json, params) => {
      const json = _json;
      const def = schema._zod.def;
      json.type = "object";
      const keyType = def.keyType;
      const patterns = aggregateChecks(keyType).patterns;
      if (def.mode === "loose" && patterns && patterns.size > 0) {
        const valueSchema = processSchema(def.valueType, ctx, {
          ...params,
          path: [...params.path, "patternProperties", "*"]
        });
        json.patternProperties = {};
        for (const pattern of patterns) {
          assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
        }
      } else {
        if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
          json.propertyNames = processSchema(def.keyType, ctx, {
            ...params,
            path: [...params.path, "propertyNames"]
          });
          let pending = pendingRecords.get(ctx);
          if (!pending) {
            pending = [];
            pendingRecords.set(ctx, pending);
            ctx.deferred.push(() => rewriteKeyNames(ctx));
          }
          pending.push(schema);
        }
        json.additionalProperties = processSchema(def.valueType, ctx, {
          ...params,
          path: [...params.path, "additionalProperties"]
        });
      }
      const keyValues = keyType._zod.values;
      const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
      if (keyValues && !def.partial && !omittableOnInput) {
        const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
        if (validKeyValues.length > 0) {
          json.required = validKeyValues.map(String);
        }
      }
    };
    nullableProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      const inner = processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      if (ctx.target === "openapi-3.0") {
        seen.ref = def.innerType;
        json.nullable = true;
      } else {
        json.anyOf = [inner, { type: "null" }];
      }
    };
    nonoptionalProcessor = (schema, ctx, _json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
    };
    UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
    defaultProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
      const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
      if (value !== UNREPRESENTABLE_DEFAULT)
        json.default = value;
    };
    prefaultProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
      if (ctx.io !== "input")
        return;
      const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
      if (value !== UNREPRESENTABLE_DEFAULT)
        json._prefault = value;
    };
    catchProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
      let catchValue;
      try {
        catchValue = def.catchValue(void 0);
      } catch {
        handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
        return;
      }
      json.default = catchValue;
    };
    pipeProcessor = (schema, ctx, _json, params) => {
      const def = schema._zod.def;
      const inIsTransform = def.in._zod.traits.has("$ZodTransform");
      const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
      processSchema(innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = innerType;
    };
    readonlyProcessor = (schema, ctx, json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
      json.readOnly = true;
    };
    promiseProcessor = (schema, ctx, _json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
    };
    optionalProcessor = (schema, ctx, _json, params) => {
      const def = schema._zod.def;
      processSchema(def.innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = def.innerType;
    };
    lazyProcessor = (schema, ctx, _json, params) => {
      const innerType = schema._zod.innerType;
      processSchema(innerType, ctx, params);
      const seen = ctx.seen.get(schema);
      seen.ref = innerType;
    };
    allProcessors = {
      string: stringProcessor,
      number: numberProcessor,
      boolean: booleanProcessor,
      bigint: bigintProcessor,
      symbol: symbolProcessor,
      null: nullProcessor,
      undefined: undefinedProcessor,
      void: voidProcessor,
      never: neverProcessor,
      any: anyProcessor,
      unknown: unknownProcessor,
      date: dateProcessor,
      enum: enumProcessor,
      literal: literalProcessor,
      nan: nanProcessor,
      template_literal: templateLiteralProcessor,
      file: fileProcessor,
      success: successProcessor,
      custom: customProcessor,
      function: functionProcessor,
      transform: transformProcessor,
      map: mapProcessor,
      set: setProcessor,
      array: arrayProcessor,
      object: objectProcessor,
      union: unionProcessor,
      intersection: intersectionProcessor,
      tuple: tupleProcessor,
      record: recordProcessor,
      nullable: nullableProcessor,
      nonoptional: nonoptionalProcessor,
      default: defaultProcessor,
      prefault: prefaultProcessor,
      catch: catchProcessor,
      pipe: pipeProcessor,
      readonly: readonlyProcessor,
      promise: promiseProcessor,
      optional: optionalProcessor,
      lazy: lazyProcessor
    };
  }
});

// node_modules/zod/v4/core/json-schema.js
var init_json_schema = __esm({
  "node_modules/zod/v4/core/json-schema.js"() {
  }
});

// node_modules/zod/v4/core/index.js
var init_core2 = __esm({
  "node_modules/zod/v4/core/index.js"() {
    init_core();
    init_parse();
    init_errors2();
    init_schemas();
    init_memoizer();
    init_checks();
    init_versions();
    init_util();
    init_regexes();
    init_locales();
    init_registries();
    init_doc();
    init_compile();
    init_api();
    init_to_json_schema();
    init_json_schema();
  }
});

// node_modules/zod/v4/mini/parse.js
var init_parse2 = __esm({
  "node_modules/zod/v4/mini/parse.js"() {
    init_core2();
  }
});

// node_modules/zod/v4/mini/schemas.js
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _string(ZodMiniString, params);
}
// @__NO_SIDE_EFFECTS__
function number2(params) {
  return _number(ZodMiniNumber, params);
}
// @__NO_SIDE_EFFECTS__
function boolean2(params) {
  return _boolean(ZodMiniBoolean, params);
}
// @__NO_SIDE_EFFECTS__
function never(params) {
  return _never(ZodMiniNever, params);
}
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
  return new ZodMiniObject({
    type: "object",
    shape,
    catchall: /* @__PURE__ */ never(),
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({
      type: "record",
      keyType: /* @__PURE__ */ string2(),
      valueType: keyType,
      ...normalizeParams(valueType)
    });
  }
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function partialRecord(keyType, valueType, params) {
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params),
    partial: true
  });
}
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
  return new ZodMiniNullable({
    type: "nullable",
    innerType
  });
}
var ZodMiniType, ZodMiniString, ZodMiniNumber, ZodMiniBoolean, ZodMiniNever, ZodMiniArray, ZodMiniObject, ZodMiniUnion, ZodMiniRecord, ZodMiniEnum, ZodMiniOptional, ZodMiniNullable;
var init_schemas2 = __esm({
  "node_modules/zod/v4/mini/schemas.js"() {
    init_core2();
    init_util();
    init_parse2();
    ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
      if (!inst._zod)
        throw new Error("Uninitialized schema in ZodMiniType.");
      $ZodType.init(inst, def);
      inst.def = def;
      inst.type = def.type;
    }, {
      // `with` is an alias for `check`: the same function object, not a wrapper.
      get with() {
        return this.check;
      },
      set with(value) {
        own(this, "with", value);
      },
      parse(data, params) {
        return parse(this, data, params, { callee: this.parse });
      },
      parseAsync(data, params) {
        return parseAsync(this, data, params, { callee: this.parseAsync });
      },
      safeParse(data, params) {
        return safeParse(this, data, params);
      },
      safeParseAsync(data, params) {
        return safeParseAsync(this, data, params);
      },
      check(...checks) {
        const def = this.def;
        return this.clone({
          ...def,
          checks: [
            ...def.checks ?? [],
            ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
          ]
        }, { parent: true });
      },
      clone(_def, params) {
        return clone(this, _def, params);
      },
      brand() {
        return this;
      },
      register(reg, meta2) {
        reg.add(this, meta2);
        return this;
      },
      apply(fn, ...args2) {
        return args2.length === 0 ? fn(this) : fn(this, ...args2);
      }
    });
    ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
      $ZodString.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
      $ZodNumber.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
      $ZodBoolean.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniNever = /* @__PURE__ */ $constructor("ZodMiniNever", (inst, def) => {
      $ZodNever.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
      $ZodArray.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
      $ZodObject.init(inst, def);
      ZodMiniType.init(inst, def);
      installLazyProp(inst, "shape", (self2) => self2._zod.def.shape, false);
    });
    ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
      $ZodUnion.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniRecord = /* @__PURE__ */ $constructor("ZodMiniRecord", (inst, def) => {
      $ZodRecord.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
      $ZodEnum.init(inst, def);
      ZodMiniType.init(inst, def);
      inst.options = [...inst._zod.values];
    });
    ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
      $ZodOptional.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniNullable = /* @__PURE__ */ $constructor("ZodMiniNullable", (inst, def) => {
      $ZodNullable.init(inst, def);
      ZodMiniType.init(inst, def);
    });
  }
});

// node_modules/zod/v4/mini/checks.js
var init_checks2 = __esm({
  "node_modules/zod/v4/mini/checks.js"() {
    init_core2();
  }
});

// node_modules/zod/v4/mini/iso.js
var init_iso = __esm({
  "node_modules/zod/v4/mini/iso.js"() {
  }
});

// node_modules/zod/v4/mini/coerce.js
var init_coerce = __esm({
  "node_modules/zod/v4/mini/coerce.js"() {
  }
});

// node_modules/zod/v4/mini/external.js
var init_external = __esm({
  "node_modules/zod/v4/mini/external.js"() {
    init_core2();
    init_parse2();
    init_schemas2();
    init_checks2();
    init_core2();
    init_json_schema_processors();
    init_locales();
    init_iso();
    init_coerce();
  }
});

// node_modules/zod/mini/index.js
var init_mini = __esm({
  "node_modules/zod/mini/index.js"() {
    init_external();
  }
});

// src/policy/schema.ts
function optional2(description, schema) {
  const described = optional(schema);
  globalRegistry.add(described, { description });
  return described;
}
function jsonSchema() {
  return { ...toJSONSchema(configurationSchema, { target: "draft-7" }), title: "planward configuration" };
}
var word, words, scalar, stack, allowance, policy, configurationSchema;
var init_schema = __esm({
  "src/policy/schema.ts"() {
    "use strict";
    init_mini();
    init_options();
    init_catalog();
    word = string2().check(_minLength(1));
    words = union([word, array(word)]);
    scalar = union([string2(), number2(), boolean2()]);
    stack = strictObject({
      directory: word,
      name: optional2("The name in reports and approvals. By default the folder, with the workspace after an `@`.", word),
      tool: optional2("The program that plans this stack.", _enum(TOOLS)),
      workspace: optional2("The workspace to plan.", word),
      "var-file": optional2("Variable files, from the stack's folder.", words),
      "backend-config": optional2("Backend settings: files from the stack's folder, or `key=value`.", words),
      "plan-args": optional2("More arguments for `plan`, quoted as in a shell.", string2()),
      env: optional2("Environment variables for the engine.", record(string2(), scalar)),
      matrix: optional2("Free values for the workflow's matrix.", record(string2(), scalar))
    });
    allowance = strictObject({
      match: words,
      actions: optional2("By default both.", array(_enum(["destroy", "replace"]))),
      stacks: optional2("Globs over stack names. By default every stack.", words),
      reason: optional2("Shown beside the finding.", string2())
    });
    policy = strictObject({
      gate: optional2("With `data`, destroys and replacements of objects that hold no data are only warnings.", _enum(["all", "data"])),
      allow: optional2("Destroys and replacements that need no approval.", array(allowance)),
      protect: optional2("Globs over addresses that only someone other than the author can approve. Beats `allow` and `removed` blocks.", words),
      observe: optional2("Globs over the names of stacks that are reported and never block.", words),
      rules: optional2("Another severity for a rule.", partialRecord(_enum(RULE_NAMES), _enum(["error", "warning", "notice", "off"]))),
      hide: optional2("Attributes that are left out of diffs, unless they force a replacement.", words),
      approvers: optional2(
        "Who may approve: `writers`, `others` (not the author), or a list of logins.",
        union([_enum(["writers", "others"]), array(word)])
      )
    });
    configurationSchema = strictObject({
      stacks: optional2("The stacks, read from the pull request. Without this they are discovered.", nullable(array(stack))),
      policy: optional2("Read from the base commit, so that a change cannot loosen its own gate.", nullable(policy))
    });
  }
});

// src/policy/parse.ts
var parse_exports2 = {};
__export2(parse_exports2, {
  MAX_SETTINGS_BYTES: () => MAX_SETTINGS_BYTES,
  parseSettings: () => parseSettings
});
function lineOf(text2, wanted) {
  const open = [];
  let best = { depth: 0, offset: 0 };
  for (const event of parseEvents(text2, {})) {
    if (event.type === EVENT_ID.POP) open.pop();
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    const parent = open.at(-1);
    if (parent?.isMapping && parent.seen % 2 === 0 && event.type === EVENT_ID.SCALAR) parent.key = getScalarValue(text2, event);
    const path18 = parent ? [...parent.path, parent.isMapping ? parent.key : parent.seen] : [];
    if (parent) parent.seen++;
    const offset = event.type === EVENT_ID.SCALAR ? event.valueStart : event.type === EVENT_ID.ALIAS ? event.anchorStart : event.start;
    if (path18.length > best.depth && path18.every((step, at) => step === wanted[at])) best = { depth: path18.length, offset };
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE)
      open.push({ path: path18, isMapping: event.type === EVENT_ID.MAPPING, seen: 0, key: "" });
  }
  return text2.slice(0, best.offset).split("\n").length;
}
function validKeys(path18) {
  const unwrap = (schema2) => valueAt(schema2, ["anyOf", 0]) ?? schema2;
  const schema = path18.reduce(
    (outer, step) => unwrap(valueAt(outer, typeof step === "number" ? ["items"] : ["properties", step])),
    jsonSchema()
  );
  const [properties, names] = [valueAt(schema, ["properties"]), valueAt(schema, ["propertyNames", "enum"])];
  return Array.isArray(names) ? names.map(String) : Object.keys(isObject(properties) ? properties : {});
}
function expectation(issue2) {
  if (issue2.code === "invalid_type") return KINDS[issue2.expected] ?? issue2.expected;
  if (issue2.code === "invalid_value") return codeList(issue2.values.map(String), 9, "or");
  if (issue2.code === "invalid_union") return issue2.errors.map(([first]) => first ? expectation(first) : "").join(", or ");
  return "more than empty text";
}
function describe3(issue2, document2) {
  const path18 = issue2.path;
  if (issue2.code === "unrecognized_keys" || issue2.code === "invalid_key") {
    const [parent, key] = issue2.code === "invalid_key" ? [path18.slice(0, -1), String(path18.at(-1))] : [path18, issue2.keys[0] ?? ""];
    return { path: [...parent, key], problem: `${code(key)} is not a known key. Did you mean ${code((0, import_fastest_levenshtein2.closest)(key, validKeys(parent)))}?` };
  }
  const name2 = path18.length > 0 ? code(formatPath(path18)) : "the file";
  return { path: path18, problem: valueAt(document2, path18) === void 0 ? `${name2} is missing.` : `${name2} must be ${expectation(issue2)}.` };
}
function parseSettings(text2, where) {
  const refuse2 = (line, problem2) => {
    throw new ReviewError(`${where}, line ${line}: ${problem2}`);
  };
  if (text2.length > MAX_SETTINGS_BYTES) throw new ReviewError(`${where} is larger than the limit of 1 MB. List stacks with globs.`);
  if (text2.includes("\0")) throw new ReviewError(`${where} is not UTF-8 (PowerShell's \`>\` writes UTF-16). Save it as UTF-8.`);
  let documents;
  try {
    documents = loadAll(text2, LIMITS).filter((document3) => document3 !== null);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return refuse2((error.mark?.line ?? 0) + 1, `this is not valid YAML: ${code(error.reason)}.`);
  }
  if (documents.length > 1) throw new ReviewError(`${where} holds several YAML documents. Remove the \`---\` between them.`);
  const document2 = documents[0] ?? {};
  const result = configurationSchema.safeParse(document2);
  if (result.success) return result.data;
  const { issues } = result.error;
  const { path: path18, problem } = describe3(
    issues.find((issue2) => issue2.code === "unrecognized_keys") ?? issues[0] ?? {},
    document2
  );
  return refuse2(lineOf(text2, path18), problem);
}
var import_fastest_levenshtein2, MAX_SETTINGS_BYTES, LIMITS, KINDS;
var init_parse3 = __esm({
  "src/policy/parse.ts"() {
    "use strict";
    import_fastest_levenshtein2 = __toESM2(require_mod());
    init_js_yaml();
    init_errors();
    init_prose();
    init_json();
    init_schema();
    MAX_SETTINGS_BYTES = 1e6;
    LIMITS = { maxDepth: 20, maxAliases: 2e3 };
    KINDS = {
      array: "a list",
      object: "a mapping",
      record: "a mapping",
      string: "text",
      number: "a number",
      boolean: "true or false"
    };
  }
});

// src/cli.ts
init_errors();

// src/terminal/commands.ts
var import_node_fs17 = __toESM2(require("node:fs"));
var import_picocolors2 = __toESM2(require_picocolors());

// package.json
var version = "1.0.0";

// src/common/cancellation.ts
var import_node_events = require("node:events");
function cancellation() {
  const controller = new AbortController();
  (0, import_node_events.setMaxListeners)(0, controller.signal);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
  return controller.signal;
}

// src/terminal/commands.ts
init_errors();
init_paths();
init_prose();

// src/plan/resource-types.json
var resource_types_default = {
  aws_acm_certificate: { holds: "secret" },
  aws_acm_certificate_validation: { holds: "nothing" },
  aws_acmpca_certificate_authority: { holds: "secret" },
  aws_alb: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_alb_listener: { holds: "nothing", names: ["load_balancer_arn", "port"], uniqueName: true },
  aws_alb_listener_rule: { holds: "nothing" },
  aws_alb_target_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_ami: { holds: "data", names: ["name"], uniqueName: true },
  aws_api_gateway_account: { holds: "nothing" },
  aws_api_gateway_api_key: { holds: "secret" },
  aws_api_gateway_authorizer: { holds: "nothing" },
  aws_api_gateway_base_path_mapping: { holds: "nothing", names: ["domain_name", "domain_name_id", "base_path"], uniqueName: true },
  aws_api_gateway_deployment: { holds: "nothing", throwAway: "always" },
  aws_api_gateway_domain_name: { holds: "nothing" },
  aws_api_gateway_integration: { holds: "nothing", names: ["rest_api_id", "resource_id", "http_method"] },
  aws_api_gateway_integration_response: { holds: "nothing", names: ["rest_api_id", "resource_id", "http_method", "status_code"] },
  aws_api_gateway_method: { holds: "nothing", names: ["rest_api_id", "resource_id", "http_method"], uniqueName: true },
  aws_api_gateway_method_response: { holds: "nothing", names: ["rest_api_id", "resource_id", "http_method", "status_code"], uniqueName: true },
  aws_api_gateway_method_settings: { holds: "nothing", names: ["rest_api_id", "stage_name", "method_path"] },
  aws_api_gateway_resource: { holds: "nothing", names: ["rest_api_id", "parent_id", "path_part"], uniqueName: true },
  aws_api_gateway_rest_api: { holds: "nothing" },
  aws_api_gateway_stage: { holds: "nothing", names: ["rest_api_id", "stage_name"], uniqueName: true },
  aws_api_gateway_usage_plan: { holds: "nothing" },
  aws_api_gateway_usage_plan_key: { holds: "nothing", names: ["usage_plan_id", "key_id"], uniqueName: true },
  aws_apigatewayv2_api: { holds: "nothing" },
  aws_apigatewayv2_api_mapping: { holds: "nothing", names: ["domain_name", "api_mapping_key"], uniqueName: true },
  aws_apigatewayv2_authorizer: { holds: "nothing" },
  aws_apigatewayv2_deployment: { holds: "nothing", throwAway: "always" },
  aws_apigatewayv2_domain_name: { holds: "nothing", names: ["domain_name"], uniqueName: true },
  aws_apigatewayv2_integration: { holds: "nothing" },
  aws_apigatewayv2_route: { holds: "nothing", names: ["api_id", "route_key"], uniqueName: true },
  aws_apigatewayv2_stage: { holds: "nothing", names: ["api_id", "name"], uniqueName: true },
  aws_appautoscaling_policy: { holds: "nothing", names: ["service_namespace", "resource_id", "scalable_dimension", "name"] },
  aws_appautoscaling_target: { holds: "nothing", names: ["service_namespace", "resource_id", "scalable_dimension"] },
  aws_athena_database: { holds: "data", names: ["name"], uniqueName: true },
  aws_athena_workgroup: { holds: "data", names: ["name"], uniqueName: true },
  aws_autoscaling_attachment: { holds: "nothing", names: ["autoscaling_group_name", "elb", "lb_target_group_arn"] },
  aws_autoscaling_group: { holds: "data", names: ["name"], uniqueName: true },
  aws_autoscaling_lifecycle_hook: { holds: "nothing", names: ["autoscaling_group_name", "name"] },
  aws_autoscaling_policy: { holds: "nothing", names: ["autoscaling_group_name", "name"] },
  aws_autoscaling_schedule: { holds: "nothing", names: ["autoscaling_group_name", "scheduled_action_name"] },
  aws_backup_plan: { holds: "nothing" },
  aws_backup_selection: { holds: "nothing" },
  aws_backup_vault: { holds: "data", names: ["name"], uniqueName: true },
  aws_backup_vault_policy: { holds: "nothing", names: ["backup_vault_name"] },
  aws_cloudformation_stack: { holds: "data", names: ["name"], uniqueName: true },
  aws_cloudfront_cache_policy: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cloudfront_distribution: { holds: "nothing" },
  aws_cloudfront_function: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cloudfront_origin_access_control: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cloudfront_origin_access_identity: { holds: "nothing" },
  aws_cloudfront_response_headers_policy: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cloudtrail: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cloudwatch_dashboard: { holds: "nothing", names: ["dashboard_name"] },
  aws_cloudwatch_event_archive: { holds: "data", names: ["name"], uniqueName: true },
  aws_cloudwatch_event_bus: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cloudwatch_event_rule: { holds: "nothing", names: ["event_bus_name", "name"] },
  aws_cloudwatch_event_target: { holds: "nothing", names: ["event_bus_name", "rule", "target_id"] },
  aws_cloudwatch_log_group: { holds: "data", names: ["name"], uniqueName: true },
  aws_cloudwatch_log_metric_filter: { holds: "nothing", names: ["log_group_name", "name"] },
  aws_cloudwatch_log_resource_policy: { holds: "nothing" },
  aws_cloudwatch_log_stream: { holds: "data", names: ["log_group_name", "name"], uniqueName: true },
  aws_cloudwatch_log_subscription_filter: { holds: "nothing", names: ["log_group_name", "name"] },
  aws_cloudwatch_metric_alarm: { holds: "nothing", names: ["alarm_name"] },
  aws_codeartifact_repository: { holds: "data", names: ["domain", "repository"], uniqueName: true },
  aws_codebuild_project: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_codecommit_repository: { holds: "data", names: ["repository_name"], uniqueName: true },
  aws_codedeploy_app: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_codedeploy_deployment_group: { holds: "nothing", names: ["app_name", "deployment_group_name"], uniqueName: true },
  aws_codepipeline: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_cognito_identity_pool: { holds: "data" },
  aws_cognito_user_pool: { holds: "data" },
  aws_cognito_user_pool_client: { holds: "secret" },
  aws_cognito_user_pool_domain: { holds: "nothing", names: ["domain"], uniqueName: true },
  aws_config_config_rule: { holds: "nothing", names: ["name"] },
  aws_db_cluster_snapshot: { holds: "data", names: ["db_cluster_snapshot_identifier"], uniqueName: true },
  aws_db_instance: { holds: "data", names: ["identifier"], uniqueName: true },
  aws_db_option_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_db_parameter_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_db_proxy: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_db_snapshot: { holds: "data", names: ["db_snapshot_identifier"], uniqueName: true },
  aws_db_subnet_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_default_network_acl: { holds: "nothing", names: ["default_network_acl_id"] },
  aws_default_route_table: { holds: "nothing", names: ["default_route_table_id"] },
  aws_default_security_group: { holds: "nothing", names: ["vpc_id"] },
  aws_docdb_cluster: { holds: "data", names: ["cluster_identifier"], uniqueName: true },
  aws_docdb_cluster_instance: { holds: "nothing", names: ["identifier"], uniqueName: true },
  aws_dynamodb_table: { holds: "data", names: ["name"], uniqueName: true },
  aws_dynamodb_table_item: { holds: "data" },
  aws_ebs_snapshot: { holds: "data" },
  aws_ebs_volume: { holds: "data" },
  aws_ec2_tag: { holds: "nothing", names: ["resource_id", "key"] },
  aws_ec2_transit_gateway: { holds: "nothing" },
  aws_ec2_transit_gateway_route: { holds: "nothing", names: ["transit_gateway_route_table_id", "destination_cidr_block"], uniqueName: true },
  aws_ec2_transit_gateway_route_table: { holds: "nothing" },
  aws_ec2_transit_gateway_vpc_attachment: { holds: "nothing", names: ["transit_gateway_id", "vpc_id"], uniqueName: true },
  aws_ecr_lifecycle_policy: { holds: "nothing", names: ["repository"] },
  aws_ecr_repository: { holds: "data", names: ["name"], uniqueName: true },
  aws_ecr_repository_policy: { holds: "nothing", names: ["repository"] },
  aws_ecs_capacity_provider: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_ecs_cluster: { holds: "nothing", names: ["name"] },
  aws_ecs_cluster_capacity_providers: { holds: "nothing", names: ["cluster_name"] },
  aws_ecs_service: { holds: "nothing", names: ["cluster", "name"], uniqueName: true },
  aws_ecs_task_definition: { holds: "nothing", throwAway: "replace" },
  aws_efs_access_point: { holds: "nothing" },
  aws_efs_file_system: { holds: "data", names: ["creation_token"], uniqueName: true },
  aws_efs_mount_target: { holds: "nothing", names: ["file_system_id", "subnet_id"], uniqueName: true },
  aws_egress_only_internet_gateway: { holds: "nothing" },
  aws_eip: { holds: "data" },
  aws_eip_association: { holds: "nothing" },
  aws_eks_access_entry: { holds: "nothing", names: ["cluster_name", "principal_arn"], uniqueName: true },
  aws_eks_access_policy_association: { holds: "nothing", names: ["cluster_name", "principal_arn", "policy_arn"] },
  aws_eks_addon: { holds: "nothing", names: ["cluster_name", "addon_name"], uniqueName: true },
  aws_eks_cluster: { holds: "data", names: ["name"], uniqueName: true },
  aws_eks_fargate_profile: { holds: "nothing", names: ["cluster_name", "fargate_profile_name"], uniqueName: true },
  aws_eks_node_group: { holds: "data", names: ["cluster_name", "node_group_name"], uniqueName: true },
  aws_eks_pod_identity_association: { holds: "nothing", names: ["cluster_name", "namespace", "service_account"], uniqueName: true },
  aws_elasticache_cluster: { holds: "data", names: ["cluster_id"], uniqueName: true },
  aws_elasticache_parameter_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_elasticache_replication_group: { holds: "data", names: ["replication_group_id"], uniqueName: true },
  aws_elasticache_subnet_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_elasticsearch_domain: { holds: "data", names: ["domain_name"], uniqueName: true },
  aws_elb: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_emr_cluster: { holds: "data" },
  aws_flow_log: { holds: "nothing" },
  aws_fsx_lustre_file_system: { holds: "data" },
  aws_glue_catalog_database: { holds: "data", names: ["catalog_id", "name"], uniqueName: true },
  aws_glue_catalog_table: { holds: "data", names: ["catalog_id", "database_name", "name"], uniqueName: true },
  aws_glue_crawler: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_glue_job: { holds: "data", names: ["name"] },
  aws_guardduty_detector: { holds: "data" },
  aws_iam_access_key: { holds: "secret" },
  aws_iam_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_iam_group_membership: { holds: "nothing" },
  aws_iam_group_policy: { holds: "nothing", names: ["group", "name"] },
  aws_iam_group_policy_attachment: { holds: "nothing", names: ["group", "policy_arn"] },
  aws_iam_instance_profile: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_iam_openid_connect_provider: { holds: "nothing" },
  aws_iam_policy: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_iam_policy_attachment: { holds: "nothing" },
  aws_iam_role: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_iam_role_policy: { holds: "nothing", names: ["role", "name"] },
  aws_iam_role_policy_attachment: { holds: "nothing", names: ["role", "policy_arn"] },
  aws_iam_service_linked_role: { holds: "nothing", names: ["aws_service_name", "custom_suffix"], uniqueName: true },
  aws_iam_user: { holds: "secret", names: ["name"], uniqueName: true },
  aws_iam_user_group_membership: { holds: "nothing" },
  aws_iam_user_login_profile: { holds: "secret", names: ["user"], uniqueName: true },
  aws_iam_user_policy: { holds: "nothing", names: ["user", "name"] },
  aws_iam_user_policy_attachment: { holds: "nothing", names: ["user", "policy_arn"] },
  aws_instance: { holds: "data" },
  aws_internet_gateway: { holds: "nothing" },
  aws_key_pair: { holds: "nothing", names: ["key_name"], uniqueName: true },
  aws_kinesis_firehose_delivery_stream: { holds: "data", names: ["name"], uniqueName: true },
  aws_kinesis_stream: { holds: "data", names: ["name"], uniqueName: true },
  aws_kms_alias: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_kms_grant: { holds: "nothing" },
  aws_kms_key: { holds: "secret" },
  aws_kms_key_policy: { holds: "nothing", names: ["key_id"] },
  aws_kms_replica_key: { holds: "secret" },
  aws_lambda_alias: { holds: "nothing", names: ["function_name", "name"], uniqueName: true },
  aws_lambda_event_source_mapping: { holds: "nothing" },
  aws_lambda_function: { holds: "nothing", names: ["function_name"], uniqueName: true },
  aws_lambda_function_event_invoke_config: { holds: "nothing", names: ["function_name", "qualifier"] },
  aws_lambda_function_url: { holds: "nothing", names: ["function_name", "qualifier"], uniqueName: true },
  aws_lambda_layer_version: { holds: "nothing", throwAway: "replace" },
  aws_lambda_permission: { holds: "nothing", names: ["function_name", "qualifier", "statement_id"], uniqueName: true },
  aws_launch_configuration: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_launch_template: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_lb: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_lb_listener: { holds: "nothing", names: ["load_balancer_arn", "port"], uniqueName: true },
  aws_lb_listener_certificate: { holds: "nothing", names: ["listener_arn", "certificate_arn"] },
  aws_lb_listener_rule: { holds: "nothing" },
  aws_lb_target_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_lb_target_group_attachment: { holds: "nothing", names: ["target_group_arn", "target_id", "port", "availability_zone"] },
  aws_mq_broker: { holds: "data", names: ["broker_name"], uniqueName: true },
  aws_msk_cluster: { holds: "data", names: ["cluster_name"], uniqueName: true },
  aws_nat_gateway: { holds: "nothing" },
  aws_neptune_cluster: { holds: "data", names: ["cluster_identifier"], uniqueName: true },
  aws_network_acl: { holds: "nothing" },
  aws_network_acl_rule: { holds: "nothing", names: ["network_acl_id", "rule_number", "egress"], uniqueName: true },
  aws_network_interface: { holds: "nothing" },
  aws_opensearch_domain: { holds: "data", names: ["domain_name"], uniqueName: true },
  aws_organizations_account: { holds: "data", names: ["email"], uniqueName: true },
  aws_organizations_organizational_unit: { holds: "nothing", names: ["parent_id", "name"], uniqueName: true },
  aws_organizations_policy: { holds: "nothing" },
  aws_organizations_policy_attachment: { holds: "nothing", names: ["target_id", "policy_id"], uniqueName: true },
  aws_rds_cluster: { holds: "data", names: ["cluster_identifier"], uniqueName: true },
  aws_rds_cluster_instance: { holds: "nothing", names: ["identifier"], uniqueName: true },
  aws_rds_cluster_parameter_group: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_rds_global_cluster: { holds: "data", names: ["global_cluster_identifier"], uniqueName: true },
  aws_redshift_cluster: { holds: "data", names: ["cluster_identifier"], uniqueName: true },
  aws_route: { holds: "nothing", names: ["route_table_id", "destination_cidr_block", "destination_ipv6_cidr_block", "destination_prefix_list_id"], uniqueName: true },
  aws_route53_health_check: { holds: "nothing" },
  aws_route53_record: { holds: "nothing", names: ["zone_id", "name", "type", "set_identifier"], uniqueName: true },
  aws_route53_zone: { holds: "data" },
  aws_route53_zone_association: { holds: "nothing", names: ["zone_id", "vpc_id"] },
  aws_route_table: { holds: "nothing" },
  aws_route_table_association: { holds: "nothing", names: ["subnet_id", "gateway_id"], uniqueName: true },
  aws_s3_bucket: { holds: "data", names: ["bucket"], uniqueName: true },
  aws_s3_bucket_acl: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_cors_configuration: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_lifecycle_configuration: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_logging: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_notification: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_object: { holds: "data", names: ["bucket", "key"] },
  aws_s3_bucket_ownership_controls: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_policy: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_public_access_block: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_replication_configuration: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_server_side_encryption_configuration: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_versioning: { holds: "nothing", names: ["bucket"] },
  aws_s3_bucket_website_configuration: { holds: "nothing", names: ["bucket"] },
  aws_s3_object: { holds: "data", names: ["bucket", "key"] },
  aws_scheduler_schedule: { holds: "nothing", names: ["group_name", "name"], uniqueName: true },
  aws_secretsmanager_secret: { holds: "secret", names: ["name"], uniqueName: true },
  aws_secretsmanager_secret_policy: { holds: "nothing", names: ["secret_arn"] },
  aws_secretsmanager_secret_rotation: { holds: "nothing", names: ["secret_id"] },
  aws_secretsmanager_secret_version: { holds: "secret" },
  aws_security_group: { holds: "nothing", names: ["vpc_id", "name"], uniqueName: true },
  aws_security_group_rule: { holds: "nothing" },
  aws_service_discovery_private_dns_namespace: { holds: "data" },
  aws_service_discovery_service: { holds: "nothing" },
  aws_ses_domain_identity: { holds: "nothing", names: ["domain"] },
  aws_sfn_state_machine: { holds: "data", names: ["name"] },
  aws_sns_topic: { holds: "nothing", names: ["name"] },
  aws_sns_topic_policy: { holds: "nothing", names: ["arn"] },
  aws_sns_topic_subscription: { holds: "nothing", names: ["topic_arn", "protocol", "endpoint"] },
  aws_sqs_queue: { holds: "data", names: ["name"] },
  aws_sqs_queue_policy: { holds: "nothing", names: ["queue_url"] },
  aws_sqs_queue_redrive_policy: { holds: "nothing", names: ["queue_url"] },
  aws_ssm_association: { holds: "nothing" },
  aws_ssm_document: { holds: "nothing", names: ["name"], uniqueName: true },
  aws_ssm_parameter: { holds: "secret", names: ["name"], uniqueName: true },
  aws_subnet: { holds: "nothing", names: ["vpc_id", "cidr_block", "ipv6_cidr_block"], uniqueName: true },
  aws_volume_attachment: { holds: "nothing", names: ["instance_id", "volume_id"], uniqueName: true },
  aws_vpc: { holds: "nothing" },
  aws_vpc_dhcp_options: { holds: "nothing" },
  aws_vpc_dhcp_options_association: { holds: "nothing", names: ["vpc_id"] },
  aws_vpc_endpoint: { holds: "nothing" },
  aws_vpc_endpoint_route_table_association: { holds: "nothing", names: ["vpc_endpoint_id", "route_table_id"] },
  aws_vpc_ipv4_cidr_block_association: { holds: "nothing", names: ["vpc_id", "cidr_block"], uniqueName: true },
  aws_vpc_peering_connection: { holds: "nothing" },
  aws_vpc_security_group_egress_rule: { holds: "nothing", names: ["security_group_id", "ip_protocol", "from_port", "to_port", "cidr_ipv4", "cidr_ipv6", "prefix_list_id", "referenced_security_group_id"], uniqueName: true },
  aws_vpc_security_group_ingress_rule: { holds: "nothing", names: ["security_group_id", "ip_protocol", "from_port", "to_port", "cidr_ipv4", "cidr_ipv6", "prefix_list_id", "referenced_security_group_id"], uniqueName: true },
  aws_vpn_connection: { holds: "secret" },
  aws_vpn_gateway: { holds: "nothing" },
  aws_wafv2_ip_set: { holds: "nothing", names: ["scope", "name"], uniqueName: true },
  aws_wafv2_web_acl: { holds: "nothing", names: ["scope", "name"], uniqueName: true },
  aws_wafv2_web_acl_association: { holds: "nothing", names: ["resource_arn"] },
  azurerm_api_management: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_api_management_api: { holds: "nothing" },
  azurerm_app_configuration: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_application_gateway: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_application_insights: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_application_security_group: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_automation_account: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_availability_set: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_backup_policy_vm: { holds: "nothing", names: ["resource_group_name", "recovery_vault_name", "name"], uniqueName: true },
  azurerm_backup_protected_vm: { holds: "data" },
  azurerm_bastion_host: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_cdn_frontdoor_profile: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_cognitive_account: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_container_app: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_container_app_environment: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_container_group: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_container_registry: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_cosmosdb_account: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_cosmosdb_sql_container: { holds: "data", names: ["resource_group_name", "account_name", "database_name", "name"], uniqueName: true },
  azurerm_cosmosdb_sql_database: { holds: "data", names: ["resource_group_name", "account_name", "name"], uniqueName: true },
  azurerm_data_factory: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_databricks_workspace: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_dns_a_record: { holds: "nothing", names: ["resource_group_name", "zone_name", "name"], uniqueName: true },
  azurerm_dns_cname_record: { holds: "nothing", names: ["resource_group_name", "zone_name", "name"], uniqueName: true },
  azurerm_dns_txt_record: { holds: "nothing", names: ["resource_group_name", "zone_name", "name"], uniqueName: true },
  azurerm_dns_zone: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_eventgrid_topic: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_eventhub: { holds: "data", names: ["namespace_id", "namespace_name", "name"], uniqueName: true },
  azurerm_eventhub_namespace: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_federated_identity_credential: { holds: "nothing", names: ["user_assigned_identity_id", "parent_id", "name"], uniqueName: true },
  azurerm_firewall: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_firewall_policy: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_firewall_policy_rule_collection_group: { holds: "nothing", names: ["firewall_policy_id", "name"], uniqueName: true },
  azurerm_key_vault: { holds: "secret", names: ["name"], uniqueName: true },
  azurerm_key_vault_access_policy: { holds: "nothing", names: ["key_vault_id", "object_id", "application_id"], uniqueName: true },
  azurerm_key_vault_certificate: { holds: "secret", names: ["key_vault_id", "name"], uniqueName: true },
  azurerm_key_vault_key: { holds: "secret", names: ["key_vault_id", "name"], uniqueName: true },
  azurerm_key_vault_secret: { holds: "secret", names: ["key_vault_id", "name"], uniqueName: true },
  azurerm_kubernetes_cluster: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_kubernetes_cluster_node_pool: { holds: "data", names: ["kubernetes_cluster_id", "name"], uniqueName: true },
  azurerm_lb: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_lb_backend_address_pool: { holds: "nothing", names: ["loadbalancer_id", "name"], uniqueName: true },
  azurerm_lb_probe: { holds: "nothing", names: ["loadbalancer_id", "name"], uniqueName: true },
  azurerm_lb_rule: { holds: "nothing", names: ["loadbalancer_id", "name"], uniqueName: true },
  azurerm_linux_function_app: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_linux_virtual_machine: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_linux_virtual_machine_scale_set: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_linux_web_app: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_log_analytics_workspace: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_managed_disk: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_management_lock: { holds: "nothing", names: ["scope", "name"], uniqueName: true },
  azurerm_monitor_action_group: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_monitor_diagnostic_setting: { holds: "nothing", names: ["target_resource_id", "name"], uniqueName: true },
  azurerm_monitor_metric_alert: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_mssql_database: { holds: "data", names: ["server_id", "name"], uniqueName: true },
  azurerm_mssql_firewall_rule: { holds: "nothing", names: ["server_id", "name"], uniqueName: true },
  azurerm_mssql_server: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_mysql_flexible_database: { holds: "data", names: ["resource_group_name", "server_name", "name"], uniqueName: true },
  azurerm_mysql_flexible_server: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_nat_gateway: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_network_interface: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_network_interface_security_group_association: { holds: "nothing", names: ["network_interface_id"], uniqueName: true },
  azurerm_network_security_group: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_network_security_rule: { holds: "nothing", names: ["resource_group_name", "network_security_group_name", "name"], uniqueName: true },
  azurerm_postgresql_flexible_server: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_postgresql_flexible_server_configuration: { holds: "nothing", names: ["server_id", "name"] },
  azurerm_postgresql_flexible_server_database: { holds: "data", names: ["server_id", "name"], uniqueName: true },
  azurerm_postgresql_flexible_server_firewall_rule: { holds: "nothing", names: ["server_id", "name"], uniqueName: true },
  azurerm_private_dns_a_record: { holds: "nothing", names: ["resource_group_name", "zone_name", "name"], uniqueName: true },
  azurerm_private_dns_zone: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_private_dns_zone_virtual_network_link: { holds: "nothing", names: ["resource_group_name", "private_dns_zone_name", "name"], uniqueName: true },
  azurerm_private_endpoint: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_public_ip: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_recovery_services_vault: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_redis_cache: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_resource_group: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_role_assignment: { holds: "nothing" },
  azurerm_role_definition: { holds: "nothing" },
  azurerm_route: { holds: "nothing", names: ["resource_group_name", "route_table_name", "name"], uniqueName: true },
  azurerm_route_table: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_search_service: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_service_plan: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_servicebus_namespace: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_servicebus_queue: { holds: "data", names: ["namespace_id", "name"], uniqueName: true },
  azurerm_servicebus_subscription: { holds: "data", names: ["topic_id", "name"], uniqueName: true },
  azurerm_servicebus_topic: { holds: "data", names: ["namespace_id", "name"], uniqueName: true },
  azurerm_snapshot: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_storage_account: { holds: "data", names: ["name"], uniqueName: true },
  azurerm_storage_blob: { holds: "data", names: ["storage_container_id", "storage_account_name", "storage_container_name", "name"], uniqueName: true },
  azurerm_storage_container: { holds: "data", names: ["storage_account_id", "storage_account_name", "name"], uniqueName: true },
  azurerm_storage_management_policy: { holds: "nothing", names: ["storage_account_id"] },
  azurerm_storage_queue: { holds: "data", names: ["storage_account_id", "storage_account_name", "name"], uniqueName: true },
  azurerm_storage_share: { holds: "data", names: ["storage_account_id", "storage_account_name", "name"], uniqueName: true },
  azurerm_storage_table: { holds: "data", names: ["storage_account_id", "storage_account_name", "name"], uniqueName: true },
  azurerm_subnet: { holds: "nothing", names: ["resource_group_name", "virtual_network_name", "name"], uniqueName: true },
  azurerm_subnet_nat_gateway_association: { holds: "nothing", names: ["subnet_id"], uniqueName: true },
  azurerm_subnet_network_security_group_association: { holds: "nothing", names: ["subnet_id"], uniqueName: true },
  azurerm_subnet_route_table_association: { holds: "nothing", names: ["subnet_id"], uniqueName: true },
  azurerm_user_assigned_identity: { holds: "secret", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_virtual_machine: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_virtual_machine_data_disk_attachment: { holds: "nothing", names: ["virtual_machine_id", "managed_disk_id"], uniqueName: true },
  azurerm_virtual_machine_extension: { holds: "nothing", names: ["virtual_machine_id", "name"], uniqueName: true },
  azurerm_virtual_network: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_virtual_network_gateway: { holds: "nothing", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_virtual_network_peering: { holds: "nothing", names: ["resource_group_name", "virtual_network_name", "name"], uniqueName: true },
  azurerm_windows_function_app: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_windows_virtual_machine: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_windows_virtual_machine_scale_set: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  azurerm_windows_web_app: { holds: "data", names: ["resource_group_name", "name"], uniqueName: true },
  google_alloydb_cluster: { holds: "data", names: ["cluster_id"], uniqueName: true },
  google_artifact_registry_repository: { holds: "data", names: ["repository_id"], uniqueName: true },
  google_artifact_registry_repository_iam_member: { holds: "nothing", names: ["repository", "role", "member", "condition"] },
  google_bigquery_dataset: { holds: "data", names: ["dataset_id"], uniqueName: true },
  google_bigquery_dataset_iam_member: { holds: "nothing", names: ["dataset_id", "role", "member", "condition"] },
  google_bigquery_table: { holds: "data", names: ["dataset_id", "table_id"], uniqueName: true },
  google_bigtable_instance: { holds: "data", names: ["name"], uniqueName: true },
  google_bigtable_table: { holds: "data", names: ["instance_name", "name"], uniqueName: true },
  google_cloud_run_service: { holds: "nothing", names: ["name"], uniqueName: true },
  google_cloud_run_service_iam_member: { holds: "nothing", names: ["service", "role", "member", "condition"] },
  google_cloud_run_v2_job: { holds: "nothing", names: ["name"], uniqueName: true },
  google_cloud_run_v2_service: { holds: "nothing", names: ["name"], uniqueName: true },
  google_cloud_run_v2_service_iam_member: { holds: "nothing", names: ["name", "role", "member", "condition"] },
  google_cloud_scheduler_job: { holds: "nothing", names: ["name"], uniqueName: true },
  google_cloud_tasks_queue: { holds: "data", names: ["name"], uniqueName: true },
  google_cloudbuild_trigger: { holds: "nothing" },
  google_cloudfunctions2_function: { holds: "nothing", names: ["name"], uniqueName: true },
  google_cloudfunctions_function: { holds: "nothing", names: ["name"], uniqueName: true },
  google_composer_environment: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_address: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_backend_bucket: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_backend_service: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_disk: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_firewall: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_forwarding_rule: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_global_address: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_global_forwarding_rule: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_health_check: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_image: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_instance: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_instance_group_manager: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_instance_template: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_managed_ssl_certificate: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_network: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_network_peering: { holds: "nothing", names: ["network", "name"], uniqueName: true },
  google_compute_region_backend_service: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_region_instance_group_manager: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_region_network_endpoint_group: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_route: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_router: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_router_nat: { holds: "nothing", names: ["router", "name"], uniqueName: true },
  google_compute_security_policy: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_snapshot: { holds: "data", names: ["name"], uniqueName: true },
  google_compute_subnetwork: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_target_http_proxy: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_target_https_proxy: { holds: "nothing", names: ["name"], uniqueName: true },
  google_compute_url_map: { holds: "nothing", names: ["name"], uniqueName: true },
  google_container_cluster: { holds: "data", names: ["name"], uniqueName: true },
  google_container_node_pool: { holds: "data", names: ["cluster", "name"], uniqueName: true },
  google_dataproc_cluster: { holds: "data", names: ["name"], uniqueName: true },
  google_dns_managed_zone: { holds: "data", names: ["name"], uniqueName: true },
  google_dns_record_set: { holds: "nothing", names: ["managed_zone", "name", "type"] },
  google_filestore_instance: { holds: "data", names: ["name"], uniqueName: true },
  google_firestore_database: { holds: "data", names: ["name"], uniqueName: true },
  google_folder: { holds: "data", names: ["parent", "display_name"], uniqueName: true },
  google_folder_iam_member: { holds: "nothing", names: ["folder", "role", "member", "condition"] },
  google_iam_workload_identity_pool: { holds: "nothing", names: ["workload_identity_pool_id"], uniqueName: true },
  google_iam_workload_identity_pool_provider: { holds: "nothing", names: ["workload_identity_pool_id", "workload_identity_pool_provider_id"], uniqueName: true },
  google_kms_crypto_key: { holds: "secret", names: ["key_ring", "name"], uniqueName: true },
  google_kms_crypto_key_iam_member: { holds: "nothing", names: ["crypto_key_id", "role", "member", "condition"] },
  google_kms_key_ring: { holds: "secret", names: ["name"], uniqueName: true },
  google_logging_metric: { holds: "nothing", names: ["name"], uniqueName: true },
  google_logging_project_bucket_config: { holds: "data", names: ["bucket_id"] },
  google_logging_project_sink: { holds: "nothing", names: ["name"], uniqueName: true },
  google_monitoring_alert_policy: { holds: "nothing" },
  google_monitoring_notification_channel: { holds: "nothing" },
  google_monitoring_uptime_check_config: { holds: "nothing" },
  google_organization_iam_member: { holds: "nothing", names: ["org_id", "role", "member", "condition"] },
  google_project: { holds: "data", names: ["project_id"], uniqueName: true },
  google_project_iam_binding: { holds: "nothing", names: ["role", "condition"] },
  google_project_iam_custom_role: { holds: "nothing", names: ["role_id"], uniqueName: true },
  google_project_iam_member: { holds: "nothing", names: ["role", "member", "condition"] },
  google_project_service: { holds: "data", names: ["service"] },
  google_pubsub_subscription: { holds: "data", names: ["name"], uniqueName: true },
  google_pubsub_subscription_iam_member: { holds: "nothing", names: ["subscription", "role", "member", "condition"] },
  google_pubsub_topic: { holds: "data", names: ["name"], uniqueName: true },
  google_pubsub_topic_iam_member: { holds: "nothing", names: ["topic", "role", "member", "condition"] },
  google_redis_instance: { holds: "data", names: ["name"], uniqueName: true },
  google_secret_manager_secret: { holds: "secret", names: ["secret_id"], uniqueName: true },
  google_secret_manager_secret_iam_member: { holds: "nothing", names: ["secret_id", "role", "member", "condition"] },
  google_secret_manager_secret_version: { holds: "secret" },
  google_service_account: { holds: "secret", names: ["account_id"], uniqueName: true },
  google_service_account_iam_binding: { holds: "nothing", names: ["service_account_id", "role", "condition"] },
  google_service_account_iam_member: { holds: "nothing", names: ["service_account_id", "role", "member", "condition"] },
  google_service_account_key: { holds: "secret" },
  google_service_networking_connection: { holds: "nothing", names: ["network", "service"] },
  google_spanner_database: { holds: "data", names: ["instance", "name"], uniqueName: true },
  google_spanner_instance: { holds: "data", names: ["name"], uniqueName: true },
  google_sql_database: { holds: "data", names: ["instance", "name"], uniqueName: true },
  google_sql_database_instance: { holds: "data", names: ["name"], uniqueName: true },
  google_sql_user: { holds: "secret", names: ["instance", "name", "host"] },
  google_storage_bucket: { holds: "data", names: ["name"], uniqueName: true },
  google_storage_bucket_iam_binding: { holds: "nothing", names: ["bucket", "role", "condition"] },
  google_storage_bucket_iam_member: { holds: "nothing", names: ["bucket", "role", "member", "condition"] },
  google_storage_bucket_object: { holds: "data", names: ["bucket", "name"] },
  google_storage_hmac_key: { holds: "secret" },
  google_vpc_access_connector: { holds: "nothing", names: ["name"], uniqueName: true },
  helm_release: { holds: "data", names: ["namespace", "name"], uniqueName: true },
  kubernetes_annotations: { holds: "nothing" },
  kubernetes_cluster_role: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_cluster_role_binding: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_cluster_role_binding_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_cluster_role_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_config_map: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_config_map_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_config_map_v1_data: { holds: "nothing" },
  kubernetes_cron_job: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_cron_job_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_daemon_set_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_daemonset: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_deployment: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_deployment_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_horizontal_pod_autoscaler: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_horizontal_pod_autoscaler_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_horizontal_pod_autoscaler_v2: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_ingress: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_ingress_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_job: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_job_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_labels: { holds: "nothing" },
  kubernetes_limit_range: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_limit_range_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_manifest: { holds: "data" },
  kubernetes_namespace: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_namespace_v1: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_network_policy: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_network_policy_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_persistent_volume: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_persistent_volume_claim: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_persistent_volume_claim_v1: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_persistent_volume_v1: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_pod: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_pod_disruption_budget: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_pod_disruption_budget_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_pod_v1: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_priority_class: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_priority_class_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_resource_quota: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_resource_quota_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_role: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_role_binding: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_role_binding_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_role_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_secret: { holds: "secret", names: ["metadata"], uniqueName: true },
  kubernetes_secret_v1: { holds: "secret", names: ["metadata"], uniqueName: true },
  kubernetes_service: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_service_account: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_service_account_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_service_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_stateful_set: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_stateful_set_v1: { holds: "data", names: ["metadata"], uniqueName: true },
  kubernetes_storage_class: { holds: "nothing", names: ["metadata"], uniqueName: true },
  kubernetes_storage_class_v1: { holds: "nothing", names: ["metadata"], uniqueName: true },
  local_file: { holds: "nothing", names: ["filename"] },
  local_sensitive_file: { holds: "nothing", names: ["filename"] },
  null_resource: { holds: "nothing", throwAway: "always" },
  random_bytes: { holds: "secret" },
  random_id: { holds: "data" },
  random_integer: { holds: "nothing" },
  random_password: { holds: "secret" },
  random_pet: { holds: "nothing" },
  random_shuffle: { holds: "nothing" },
  random_string: { holds: "data" },
  random_uuid: { holds: "data" },
  terraform_data: { holds: "nothing", throwAway: "always" },
  time_offset: { holds: "nothing" },
  time_rotating: { holds: "nothing" },
  time_sleep: { holds: "nothing", throwAway: "always" },
  time_static: { holds: "data" },
  tls_cert_request: { holds: "nothing" },
  tls_locally_signed_cert: { holds: "secret" },
  tls_private_key: { holds: "secret" },
  tls_self_signed_cert: { holds: "secret" }
};

// src/plan/resource-types.ts
var TYPES = new Map(Object.entries(resource_types_default));
function knowledgeOf(type) {
  return TYPES.get(type);
}
function holdsData(type) {
  return TYPES.has(type) && mayHoldData(type);
}
function mayHoldData(type) {
  return TYPES.get(type)?.holds !== "nothing";
}
function isThrowAway(type, action) {
  const throwAway = TYPES.get(type)?.throwAway;
  return throwAway === "always" || throwAway === action;
}

// src/report/report.ts
init_catalog();

// src/rules/facts.ts
var NO_COUNTS = { create: 0, update: 0, replace: 0, destroy: 0, move: 0, import: 0, forget: 0 };
function emptyFacts({ name: name2, directory, reason }) {
  const moving = { losses: [], moves: [], fixes: [], withdrawn: [], modules: {}, shifts: [], arrivals: [] };
  const remarks = {
    vanished: [],
    reverted: [],
    deferredReads: [],
    unprotected: [],
    guarded: [],
    nameClashes: [],
    failedChecks: [],
    forgotten: [],
    unknownActions: []
  };
  return {
    name: name2,
    directory,
    reason,
    limits: [],
    counts: NO_COUNTS,
    hasChanges: false,
    ...moving,
    ...remarks,
    partial: [],
    diffs: [],
    cosmetic: [],
    undiffed: 0
  };
}

// src/report/report.ts
function failedReport(error, commit) {
  return { verdict: "error", commit, error, stacks: [], limits: [], answers: [] };
}
function totalCounts({ stacks }) {
  const total = { ...NO_COUNTS };
  for (const { counts } of stacks) for (const name2 of Object.keys(total)) total[name2] += counts[name2];
  return total;
}
function allFindings({ stacks }) {
  return stacks.flatMap((stack2) => stack2.findings);
}
function hasChanges({ stacks }) {
  return stacks.some((stack2) => stack2.hasChanges);
}
function worstFirst(a, b) {
  const ranks = (finding) => [
    Number(!finding.blocks),
    SEVERITIES.indexOf(finding.severity),
    RULE_NAMES.indexOf(finding.rule === "unexpected-replace" ? "unexpected-destroy" : finding.rule),
    Number(!finding.losses?.some((loss) => holdsData(loss.type)))
  ];
  const [first, second] = [ranks(a), ranks(b)];
  return first.map((rank, at) => rank - (second[at] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

// src/report/json.ts
var MOST_DETAILS = 50;
function fullMessage({ message, details = [], snippets = [], advice, remarks, moves }, withFixes = false) {
  const listed2 = details.slice(0, MOST_DETAILS).map((line) => line.replace(/^( *)/, "$1- "));
  const blocks = snippets.map(
    ({ intro, hcl }) => moves && !withFixes ? intro.replace(/^Add this to/, "Add the fix to").replace(/:$/, ".") : `${intro}
${hcl}`
  );
  return [message, ...listed2, ...blocks, advice, ...remarks].filter(Boolean).join("\n");
}
function errorMessage({ message, diagnostics }) {
  const spell4 = diagnostics.map(
    ({ summary, detail, place, cure }) => [`${place ? `${place.file}:${place.line}: ` : ""}${summary}`, detail, cure].filter(Boolean).join("\n")
  );
  return [message, ...spell4].join("\n\n");
}
function findingJson(finding) {
  const { id, rule, severity, addresses, place, blocks, approvedBy } = finding;
  return {
    id,
    rule,
    severity,
    addresses,
    message: fullMessage(finding),
    file: place?.file,
    line: place?.line,
    atBase: place?.atBase,
    blocks,
    approvedBy
  };
}
function toJson({ verdict, commit, base, error, stacks, limits, answers }) {
  const stackJson = (stack2) => ({
    name: stack2.name,
    directory: stack2.directory,
    reason: stack2.reason,
    error: stack2.error && errorMessage(stack2.error),
    counts: stack2.counts,
    findings: stack2.findings.map(findingJson),
    moves: stack2.moves.map(({ from, to, status, evidence }) => ({ from, to, status, evidence })),
    fixes: stack2.fixes,
    unchecked: stack2.limits
  });
  return `${JSON.stringify({ version: 1, verdict, commit: commit ?? null, base: base ?? null, error, stacks: stacks.map(stackJson), unchecked: limits, answers }, null, 2)}
`;
}

// src/report/markdown.ts
init_collections();
init_prose();
init_catalog();

// src/report/headline.ts
init_prose();
init_catalog();
function spellCounts({ create, update, replace, destroy, move, import: imported, forget }) {
  const parts2 = Object.entries({ add: create, change: update, replace, destroy, move, import: imported, forget });
  return list(
    parts2.filter(([, amount]) => amount > 0).map(([verb, amount]) => `${amount} to ${verb}`),
    7
  );
}
function lossHeadline(blocking, losses) {
  const renamed = blocking.flatMap((finding) => finding.moves ?? []).length;
  if (blocking.every((finding) => finding.moves?.length)) {
    return `${count(renamed, "resource")} would be destroyed only because ${renamed === 1 ? "it was" : "they were"} renamed`;
  }
  const fates = [
    losses.some((loss) => loss.action === "delete") && "destroyed",
    losses.some((loss) => loss.action === "replace") && "replaced"
  ].filter(Boolean);
  const holding = losses.filter((loss) => holdsData(loss.type)).length;
  const data = holding === 0 ? "" : losses.length === 1 ? ", and it holds data" : `, ${holding === losses.length ? "all" : `${holding} of them`} with data`;
  return `${count(losses.length, "resource")} would be ${fates.join(" or ")}${data}`;
}
function headline(report) {
  const findings = allFindings(report).sort(worstFirst);
  if (report.verdict === "error") {
    const [failed, planned] = [report.stacks.filter((stack2) => stack2.error), report.stacks.filter((stack2) => !stack2.isUnplanned)];
    return planned.length > 1 ? `${failed.length} of ${planned.length} stacks could not be reviewed` : "The plan could not be reviewed";
  }
  const blocking = findings.filter((finding) => finding.blocks);
  const losses = blocking.flatMap((finding) => finding.losses ?? []);
  const [worst2] = blocking;
  if (worst2?.rule === "shared-state") return "Stacks share one state";
  if (worst2?.rule === "empty-state")
    return `The state is empty, so ${count(worst2.addresses.length, "resource")} would be created a second time`;
  if (losses.length > 0) return lossHeadline(blocking, losses);
  if (worst2?.rule === "drift-recreate")
    return `${count(worst2.addresses.length, "resource")} deleted outside Terraform would be created again`;
  if (worst2) return `Blocked: ${RULES[worst2.rule].title.replaceAll("`", "")}`;
  const open = ["error", "warning"].map(
    (severity) => [severity, findings.filter((finding) => finding.severity === severity).length]
  );
  const caveat = open.filter(([, amount]) => amount > 0).map(([severity, amount]) => `, ${count(amount, severity === "error" ? "non-blocking error" : severity)}`).join("");
  if (report.stacks.every((stack2) => stack2.isUnplanned)) return `No stack is affected${caveat}`;
  const counts = totalCounts(report);
  if (!hasChanges(report)) return `No changes${caveat}`;
  const lead = counts.destroy + counts.replace === 0 ? "Nothing is destroyed" : findings.some((finding) => finding.approvedBy.length > 0) ? "Approved" : "Nothing blocks";
  return `${lead}: ${spellCounts(counts) || "only outputs change"}${caveat}`;
}

// src/report/markdown-parts.ts
init_paths();
init_prose();
function fenced(language, text2) {
  const fence = fenceFor(text2, 3);
  return `${fence}${language}
${text2.replace(/\r\n?/g, "\n").trimEnd()}
${fence}`;
}
function folded(summary, body2) {
  return `<details><summary>${summary}</summary>

${body2}

</details>`;
}
function cell(text2) {
  return text2.replace(/\\*\|/g, (run4) => run4.length % 2 === 0 ? `\\${run4.slice(0, -1)}\\|` : `${run4.slice(0, -1)}\\|`);
}
function bullets(lines2, most, total = lines2.length) {
  const shown = total > most + 1 ? lines2.slice(0, most) : lines2;
  const rest = total > shown.length ? [`\u2026 and ${total - shown.length} more`] : [];
  return [...shown, ...rest].map((line) => line.replace(/^( *)/, "$1- ")).join("\n");
}
function placeLink(place, { source }) {
  if (!place) return void 0;
  const commit = place.atBase ? source?.base : source?.head;
  const suffix = place.atBase ? " at base" : "";
  if (!source || !commit) return code(`${place.file}:${place.line}`) + suffix;
  const path18 = encodeURI(oneLine(place.file).replace(new RegExp("\\p{Cs}", "gu"), "")).replace(
    /[()#?]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`
  );
  return `[${code(`${basename(place.file)}:${place.line}`)}${suffix}](${source.url}/blob/${commit}/${path18}#L${place.line})`;
}
function hclWithin(hcl, room) {
  if (hcl.length <= room) return fenced("hcl", hcl);
  const end = hcl.lastIndexOf("\n}\n", room) + 1;
  const left = hcl.slice(end + 1).match(/^\}$/gm)?.length ?? 0;
  return `${end > 0 ? `${fenced("hcl", hcl.slice(0, end + 1))}

` : ""}There is no room for ${count(left, "more block")}; the JSON report has them all.`;
}

// src/report/told.ts
init_collections();
function toldOnce({ stacks }) {
  const all = stacks.flatMap((stack2) => stack2.findings.map((finding) => ({ finding, stack: stack2 })));
  const keyOf2 = ({ finding }) => {
    const { rule, severity, blocks, message, details, snippets, advice, remarks, moves } = finding;
    return JSON.stringify([
      rule,
      severity,
      blocks,
      moves && snippets?.length ? "" : message,
      details?.slice(0, 20),
      snippets,
      advice,
      remarks
    ]);
  };
  const groups = stacks.length > 1 ? [...groupBy(all, keyOf2).values()] : all.map((one3) => [one3]);
  return groups.sort((a, b) => worstFirst(a[0].finding, b[0].finding));
}
function worstStacksFirst({ stacks }) {
  const weight = ({ counts }) => (counts.destroy + counts.replace) * 1e6 + counts.update + counts.create;
  const byFindings = ({ findings: [a] }, { findings: [b] }) => a && b ? worstFirst(a, b) : Number(!a) - Number(!b);
  return stacks.toSorted((a, b) => Number(!a.error) - Number(!b.error) || byFindings(a, b) || weight(b) - weight(a));
}
function isQuiet(stack2) {
  return !stack2.error && !stack2.hasChanges && stack2.findings.every((finding) => finding.isGeneral);
}

// src/report/markdown.ts
var COMMENT_BYTES = 65535;
var RULES_PAGE = "https://github.com/planward/planward/blob/main/docs/rules.md";
var ROOMS = [
  { stacks: 600, findings: 200, items: 15, moves: 200, hcl: 5e5 },
  { stacks: 100, findings: 40, items: 10, moves: 20, hcl: 45e3 },
  { stacks: 40, findings: 20, items: 4, moves: 0, hcl: 25e3 },
  { stacks: 20, findings: 10, items: 2, moves: 0, hcl: 4e3 },
  { stacks: 10, findings: 3, items: 0, moves: 0, hcl: 1500 },
  { stacks: 0, findings: 0, items: 0, moves: 0, hcl: 0 }
];
var ICONS = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
var bytesOf = (text2) => Buffer.byteLength(text2);
var paragraphs = (...parts2) => parts2.filter(Boolean).join("\n\n");
function table(report, room) {
  const stacks = worstStacksFirst(report).filter((stack2) => !isQuiet(stack2));
  const row = ({ name: name2, counts, error, findings }) => {
    const own2 = findings.filter((finding) => !finding.isGeneral);
    const titles = unique(own2.filter((finding) => finding.severity !== "notice").map((finding) => RULES[finding.rule].title));
    const others = Object.entries({ moved: counts.move, imported: counts.import, forgotten: counts.forget }).filter(
      ([, amount]) => amount > 0
    );
    const approved = own2.some((finding) => finding.approvedBy.length > 0) ? ["approved"] : [];
    const note = error ? "**could not be reviewed**" : [...titles, ...approved, ...others.map(([verb, amount]) => `${amount} ${verb}`)].join(", ");
    const bold = (amount) => amount > 0 ? `**${amount}**` : "";
    return `| ${cell(code(name2))} | ${counts.create || ""} | ${counts.update || ""} | ${bold(counts.replace)} | ${bold(counts.destroy)} | ${note} |`;
  };
  const quiet = report.stacks.filter((stack2) => isQuiet(stack2) && !stack2.isUnplanned).map((stack2) => stack2.name);
  const rows = stacks.slice(0, room.stacks).map(row);
  return paragraphs(
    rows.length > 0 && ["| stack | add | change | replace | destroy | |", "| --- | --: | --: | --: | --: | --- |", ...rows].join("\n"),
    stacks.length > rows.length && `${count(stacks.length - rows.length, "more stack has", "more stacks have")} changes.`,
    quiet.length > 0 && report.stacks.length > 1 && `No changes in ${codeList(quiet, Math.max(room.items, 2))}.`
  );
}
function errorSection(stacks, room, { links }) {
  const { message = "", diagnostics = [] } = stacks[0]?.error ?? {};
  const shown = diagnostics.slice(0, Math.max(1, Math.min(room.items, 5)));
  return paragraphs(
    `### \u274C ${codeList(
      stacks.map((stack2) => stack2.name),
      3
    )}: could not be reviewed`,
    message,
    ...shown.map(({ summary, detail, place, cure }, at) => {
      const words2 = shorten(`Error: ${summary}

${detail}`, Math.max(room.hcl, 200)).split("\n").map(oneLine).join("\n");
      return paragraphs(place && `In ${placeLink(place, links)}:`, fenced("text", words2), cure !== shown[at + 1]?.cure && cure);
    }),
    diagnostics.length > shown.length && `The log has ${count(diagnostics.length - shown.length, "more error")}.`
  );
}
function findingBody(told, room, { links, offersApproval }) {
  const { message, place, details = [], snippets = [], advice, remarks, blocks } = told[0].finding;
  const link = placeLink(place, links);
  const moves = told.flatMap(({ finding }) => finding.moves ?? []);
  const moveLines = moves.slice(0, room.moves + 1).map(({ from, to, status, evidence }) => `${code(from)} \u2192 ${code(to)} (${status}): ${evidence.join("; ")}`);
  const ids = told.slice(0, Math.max(room.stacks, 1)).map(({ finding }) => finding.id);
  return paragraphs(
    link ? `${message} See ${link}.` : message,
    details.length > 0 && bullets(details, room.items),
    ...snippets.slice(0, Math.max(room.items, 2)).map(({ intro, hcl }) => paragraphs(intro, hclWithin(hcl, room.hcl))),
    sentences(advice, ...remarks),
    moves.length > 0 && room.moves > 0 && folded(`${count(moves.length, "move and its", "moves and their")} evidence`, bullets(moveLines, room.moves, moves.length)),
    blocks && offersApproval && `If this is meant, someone with write access can comment \`/planward allow ${ids.join(" ")}\``
  );
}
function findingSections(report, room, options) {
  const all = toldOnce(report);
  const title = (told) => {
    const { rule, isGeneral } = told[0].finding;
    const names = isGeneral ? "" : `${codeList(unique(told.map(({ stack: stack2 }) => stack2.name)), 3)}: `;
    return `${names}[${RULES[rule].title}](${options.links.rules}#${rule})`;
  };
  const shown = all.slice(0, room.findings);
  const isRoutine = ([{ finding }]) => finding.severity === "notice" && finding.approvedBy.length === 0 && !finding.losses?.some((loss) => holdsData(loss.type));
  const routine = shown.filter(isRoutine);
  const icon = ([{ finding }]) => finding.approvedBy.length > 0 ? "\u2705" : ICONS[finding.severity];
  const withoutAdvice = ([{ finding, stack: stack2 }, ...rest]) => [
    { finding: finding.severity === "notice" ? { ...finding, advice: void 0, snippets: [] } : finding, stack: stack2 },
    ...rest
  ];
  return paragraphs(
    ...shown.filter((told) => !isRoutine(told)).map((told) => `### ${icon(told)} ${title(told)}

${findingBody(withoutAdvice(told), room, options)}`),
    routine.length > 0 && folded(
      count(routine.length, "notice"),
      paragraphs(...routine.map((told) => `#### ${title(told)}

${findingBody(withoutAdvice(told), room, options)}`))
    ),
    all.length > shown.length && `There is no room for ${count(all.length - shown.length, "more finding")}.`
  );
}
function notes(report, room) {
  const isMany = report.stacks.length > 1;
  const labelled = (stack2, text2) => isMany ? `${code(stack2.name)}: ${text2}` : text2;
  const limits = unique([...report.limits, ...report.stacks.flatMap((stack2) => stack2.limits)]);
  const cosmetic = report.stacks.flatMap((stack2) => stack2.cosmetic);
  const reasons = report.stacks.map((stack2) => stack2.reason && labelled(stack2, stack2.reason)).filter(isDefined);
  return paragraphs(
    report.answers.length > 0 && `**Approvals without effect**

${bullets(report.answers, Math.max(room.items, 1))}`,
    cosmetic.length > 0 && `${count(cosmetic.length, "update only touches", "updates only touch")} tags, empty values or formatting: ${codeList(unique(cosmetic), 3)}.`,
    limits.length > 0 && room.items > 0 && `**Not checked**

${bullets(limits, room.items)}`,
    reasons.length > 0 && room.items > 0 && folded(`Why ${isMany ? "these stacks were" : "this stack was"} planned`, bullets(reasons, room.stacks))
  );
}
function diffSection(report, room, finish) {
  const stacks = worstStacksFirst(report).filter((stack2) => stack2.diffs.length > 0);
  const total = report.stacks.reduce((sum, stack2) => sum + stack2.diffs.length + stack2.undiffed, 0);
  let [left, shown] = [room - 200, 0];
  const parts2 = stacks.map((stack2, at) => {
    const heading = report.stacks.length > 1 ? `**${code(stack2.name)}**

` : "";
    const share = Math.max(left / (stacks.length - at), Math.min(left, 4e3));
    let [body2, used] = ["", bytesOf(heading) + 20];
    for (const { lines: lines2 } of stack2.diffs) {
      const text2 = finish(`${lines2.join("\n")}

`);
      const size = bytesOf(text2) + 2 * fenced("", text2).indexOf("\n");
      if (used + size > share) break;
      body2 += text2;
      used += size;
      shown++;
    }
    left -= body2 === "" ? 0 : used;
    return body2 && heading + fenced("diff", body2);
  });
  const title = shown === total ? "Full diff" : `Diff of ${shown} of ${total} changes`;
  return { text: shown > 0 ? folded(title, paragraphs(...parts2)) : "", isWhole: shown === total };
}
function toMarkdown(report, options) {
  const { mostBytes, links, since, finish = (text2) => text2 } = options;
  const icon = report.verdict !== "pass" ? "\u274C" : allFindings(report).some((finding) => finding.severity !== "notice") ? "\u26A0\uFE0F" : "\u2705";
  const failures = [...groupBy(report.stacks, (stack2) => stack2.error && JSON.stringify(stack2.error)).values()];
  const footer = (isWhole) => {
    const run4 = links.run && `[${isWhole ? "run log" : "the job summary has more"}](${links.run})`;
    return `<sub>${["planward", report.commit && `commit ${report.commit.slice(0, 7)}`, since, run4].filter(Boolean).join(" \xB7 ")}</sub>`;
  };
  const render2 = (room) => paragraphs(
    `## ${icon} ${headline(report)}`,
    report.error,
    table(report, room),
    ...failures.slice(0, room.findings).map((stacks) => errorSection(stacks, room, options)),
    findingSections(report, room, options),
    notes(report, room)
  );
  const available = mostBytes - bytesOf(footer(false)) - 8;
  let [body2, level] = ["", 0];
  for (const room of ROOMS) {
    body2 = finish(render2(room));
    if (bytesOf(body2) <= available) break;
    level++;
  }
  const diffs = diffSection(report, available - bytesOf(body2), finish);
  return `${paragraphs(body2, diffs.text, footer(level === 0 && diffs.isWhole))}
`;
}

// src/report/text.ts
var import_picocolors = __toESM2(require_picocolors());
init_collections();
init_prose();
var indent = (text2) => text2.trimEnd().split("\n").map((line) => line && `  ${oneLine(line)}`).join("\n");
function diffText({ name: name2, diffs, undiffed, cosmetic }, colors = import_picocolors.default.createColors(false)) {
  const paints = { "+": colors.green, "-": colors.red, "~": colors.yellow };
  const paint = (line) => paints[line.charAt(0)]?.(line) ?? line;
  const parts2 = [
    ...diffs.map(({ lines: [heading = "", ...lines2] }) => [colors.bold(paint(heading)), ...lines2.map(paint)].join("\n")),
    undiffed > 0 && `\u2026 and ${count(undiffed, "more change")}`,
    cosmetic.length > 0 && `Only tags, empty values or formatting change in ${codeList(cosmetic)}.`
  ].filter(Boolean);
  return parts2.length === 0 ? "" : [colors.bold(colors.underline(`Plan for ${oneLine(name2)}`)), ...parts2].join("\n\n");
}
function findingText(told, colors) {
  const { finding } = told[0];
  const { severity, rule, place, isGeneral } = finding;
  const paint = { error: colors.red, warning: colors.yellow, notice: colors.cyan }[severity];
  const where = [
    !isGeneral && unique(told.map(({ stack: stack2 }) => stack2.name)).join(", "),
    place && `${place.file}:${place.line}${place.atBase ? " at base" : ""}`
  ].filter(Boolean);
  const body2 = fullMessage(finding, true).replace(/\*\*((?:It|They|\d+ of them) holds? data\.|holds data)\*\*/g, "$1");
  const moves = (finding.moves ?? []).slice(0, 20).map(({ from, to, status, evidence }) => `${from} -> ${to} (${status}): ${evidence.join("; ")}`);
  return [
    `${paint(colors.bold(`${severity}: ${rule}`))} ${colors.dim(oneLine(where.join(" \xB7 ")))}`,
    indent(body2),
    ...moves.map((line) => colors.dim(indent(line)))
  ].join("\n");
}
function toText(report, { color, withDiffs = true }) {
  const colors = import_picocolors.default.createColors(color);
  const stacks = worstStacksFirst(report);
  const outcome = (stack2) => stack2.error ? "could not be reviewed" : isQuiet(stack2) ? "no changes" : spellCounts(stack2.counts) || "only outputs change";
  const limits = unique([...report.limits, ...stacks.flatMap((stack2) => stack2.limits)]);
  const paint = report.verdict === "pass" ? colors.green : colors.red;
  const parts2 = [
    ...withDiffs ? stacks.toReversed().map((stack2) => diffText(stack2, colors)) : [],
    limits.map((limit) => colors.dim(`Not checked: ${limit}`)).join("\n"),
    report.answers.join("\n"),
    ...toldOnce(report).reverse().map((told) => findingText(told, colors)),
    ...stacks.map(({ name: name2, error }) => error && `${colors.red(colors.bold(`error: ${oneLine(name2)}`))}
${indent(errorMessage(error))}`),
    report.error,
    stacks.filter((stack2) => !stack2.isUnplanned).map((stack2) => `${oneLine(stack2.name)}: ${outcome(stack2)}`).join("\n"),
    paint(colors.bold(`${report.verdict.toUpperCase()}: ${headline(report)}`))
  ];
  return `${parts2.filter(Boolean).join("\n\n")}
`;
}

// src/collect/change.ts
init_collections();

// src/source/revisions.ts
var import_node_fs3 = __toESM2(require("node:fs"));
init_collections();
init_prose();

// src/source/git.ts
var import_node_child_process = require("node:child_process");
var import_node_fs2 = __toESM2(require("node:fs"));
init_collections();
init_errors();
init_prose();

// src/source/tree.ts
var import_node_fs = __toESM2(require("node:fs"));
var import_node_path2 = __toESM2(require("node:path"));
init_collections();
init_paths();
init_text();
var MAX_SOURCE_BYTES = 2e7;
function orNothing(look) {
  try {
    return look();
  } catch {
    return void 0;
  }
}
var WorkingTree = class {
  constructor(root) {
    this.root = root;
  }
  root;
  listings = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  targets = /* @__PURE__ */ new Map([[".", "."]]);
  entries(directory) {
    return cached(this.listings, directory, () => {
      const entries = orNothing(() => import_node_fs.default.readdirSync(import_node_path2.default.resolve(this.root, directory), { withFileTypes: true })) ?? [];
      return new Map(entries.map((entry) => [entry.name, entry]));
    });
  }
  list(directory) {
    return [...this.entries(directory).values()].filter((entry) => !entry.isDirectory()).map((entry) => entry.name).sort();
  }
  read(file) {
    return cached(
      this.texts,
      file,
      () => orNothing(() => {
        const absolute2 = import_node_path2.default.resolve(this.root, file);
        const about = import_node_fs.default.statSync(absolute2);
        return about.isFile() && about.size <= MAX_SOURCE_BYTES ? decode(import_node_fs.default.readFileSync(absolute2)) : void 0;
      })
    );
  }
  resolve(file) {
    return cached(this.targets, file, () => {
      if (leavesRoot(file)) return file;
      if (!this.entries(dirname(file)).get(basename(file))?.isSymbolicLink()) return join(this.resolve(dirname(file)), basename(file));
      return orNothing(() => fromRoot(this.root, import_node_fs.default.realpathSync(import_node_path2.default.resolve(this.root, file)))) ?? file;
    });
  }
  /** Every file, for a folder that git does not know. */
  walk(directory = ".") {
    return [...this.entries(directory).values()].flatMap((entry) => {
      if (!entry.isDirectory()) return [join(directory, entry.name)];
      return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : this.walk(join(directory, entry.name));
    });
  }
};
var CommitTree = class {
  constructor(working, differences, readBlob) {
    this.working = working;
    this.differences = differences;
    this.readBlob = readBlob;
    this.byDirectory = groupBy(differences.keys(), dirname);
  }
  working;
  differences;
  readBlob;
  byDirectory;
  list(directory) {
    const real = this.resolve(directory);
    const differing = this.byDirectory.get(real);
    if (!differing) return this.working.list(real);
    const exists = (name2) => !this.differences.has(join(real, name2)) || this.differences.get(join(real, name2)) !== void 0;
    return unique([...this.working.list(real), ...differing.map((file) => basename(file))]).filter(exists).sort();
  }
  bytes(file) {
    const difference = this.differences.get(file);
    return difference && this.readBlob(difference.blob);
  }
  read(file) {
    const real = this.resolve(file);
    if (!this.differences.has(real)) return this.working.read(real);
    const bytes = this.bytes(real);
    return bytes && decode(bytes);
  }
  resolve(file) {
    if (!this.differences.has(file)) return this.working.resolve(file);
    const target = this.differences.get(file)?.isLink ? this.bytes(file) : void 0;
    return target ? join(dirname(file), decode(target)) : file;
  }
};

// src/source/git.ts
var TIME_LIMIT_MS = 3e5;
var CONFIGURATION_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.(?:hcl|tfbackend|ya?ml)$/;
var ENGINE_CACHES = ["--exclude=.terraform/", "--exclude=.terragrunt-cache/", "--exclude=*.tfstate", "--exclude=*.tfstate.backup"];
function run2(directory, args2, input, env) {
  const { stdout, stderr, status } = (0, import_node_child_process.spawnSync)("git", args2, {
    cwd: directory,
    input,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", GIT_LITERAL_PATHSPECS: "1", ...env },
    maxBuffer: 2 ** 30,
    timeout: TIME_LIMIT_MS
  });
  return { stdout, stderr: String(stderr ?? ""), ok: status === 0 };
}
var Repository = class _Repository {
  constructor(root, head) {
    this.root = root;
    this.head = head;
    this.working = new WorkingTree(root);
  }
  root;
  head;
  working;
  /** Settings for talking to `origin`, such as credentials. */
  remoteEnvironment = {};
  trees = /* @__PURE__ */ new Map();
  blobs = /* @__PURE__ */ new Map();
  untracked = once(() => this.paths(["ls-files", "-z", "--others", "--exclude-standard", ...ENGINE_CACHES]));
  static find(directory) {
    const [root, head] = String(run2(directory, ["rev-parse", "--show-toplevel", "--verify", "--quiet", "HEAD"]).stdout ?? "").split("\n");
    return root ? new _Repository(import_node_fs2.default.realpathSync(root), head || void 0) : void 0;
  }
  text(args2, env) {
    const result = run2(this.root, args2, void 0, env);
    return result.ok ? result.stdout.toString() : void 0;
  }
  paths(args2) {
    return (this.text(args2) ?? "").split("\0").filter(Boolean);
  }
  resolve(ref) {
    return this.text(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`])?.trim();
  }
  mergeBase(ref, other) {
    return this.text(["merge-base", "--end-of-options", ref, other])?.trim();
  }
  /** Also where a shallow checkout lacks them. */
  parentsOf(commit) {
    const header = this.text(["cat-file", "commit", commit])?.split("\n\n")[0] ?? "";
    return header.match(/(?<=^parent )\w+/gm) ?? [];
  }
  /** The branch that changes are most likely to be merged into. */
  defaultBranch() {
    const wanted = ["remotes/origin/HEAD", "remotes/origin/main", "remotes/origin/master", "heads/main", "heads/master"].map(
      (ref) => `refs/${ref}`
    );
    const existing = this.text(["for-each-ref", "--format=%(refname)", ...wanted])?.split("\n");
    return wanted.find((ref) => existing?.includes(ref));
  }
  /** Fetches a commit or a ref from `origin`, and never makes a full clone shallow. */
  fetch(source, depth) {
    const isShallow = this.text(["rev-parse", "--is-shallow-repository"])?.trim() === "true";
    const args2 = [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-recurse-submodules",
      ...isShallow ? [`--depth=${depth}`] : [],
      "--",
      "origin",
      source
    ];
    return this.text(args2, this.remoteEnvironment) === void 0 ? void 0 : this.resolve("FETCH_HEAD");
  }
  /** The branches of `origin` that match a pattern, by the commit they are at. */
  remoteBranches(pattern) {
    const lines2 = this.text(["ls-remote", "--heads", "--", "origin", pattern], this.remoteEnvironment)?.trim().split("\n") ?? [];
    return new Map(lines2.map((line) => line.split("	")));
  }
  /** Checks a commit out, and returns the way back. */
  switchTo(commit) {
    const previous = this.text(["symbolic-ref", "--quiet", "--short", "HEAD"])?.trim() ?? this.head;
    const checkout = (...target) => run2(this.root, ["-c", "core.hooksPath=", "checkout", "--quiet", ...target, "--"]);
    const { ok, stderr } = checkout("--detach", commit);
    if (!ok)
      throw new ReviewError(`The pull request's code cannot be checked out: ${code(stderr.trim())}. Check it out in an earlier step.`);
    this.head = commit;
    return () => void (previous && checkout(previous));
  }
  /** Tracked files, and new ones that are not ignored. */
  files() {
    return [...this.paths(["ls-files", "-z", "--recurse-submodules"]), ...this.untracked()];
  }
  /** First-parent history, newest first. With `paths`, only the commits that touched them. */
  log(range2, most, paths = []) {
    const args2 = ["log", "-z", "--first-parent", `--max-count=${most}`, "--format=%H%n%P%n%s", "--end-of-options", range2, "--", ...paths];
    return this.paths(args2).map((entry) => {
      const [id = "", parents = "", subject = ""] = entry.split("\n");
      return { id, parent: parents.split(" ")[0] || void 0, subject };
    });
  }
  loadBlobs(ids) {
    const wanted = ids.filter((id) => !this.blobs.has(id));
    if (wanted.length === 0) return;
    const { stdout, ok } = run2(this.root, ["cat-file", "--batch"], wanted.join("\n"), this.remoteEnvironment);
    for (let at = 0; ok && at < stdout.length; ) {
      const start2 = stdout.indexOf("\n", at) + 1;
      const [id = "", , size] = stdout.toString("latin1", at, start2 - 1).split(" ");
      if (size !== void 0) this.blobs.set(id, stdout.subarray(start2, start2 + Number(size)));
      at = size === void 0 ? start2 : start2 + Number(size) + 1;
    }
  }
  /** Undefined for a commit that this clone lacks. */
  treeAt(commit) {
    return cached(this.trees, commit, () => {
      const raw = this.text(["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=dirty", commit, "--"]);
      if (raw === void 0) return void 0;
      const differences = new Map(this.untracked().map((file) => [file, void 0]));
      for (const [, mode, blob = "", file = ""] of raw.matchAll(/:(\d+) \d+ (\w+) \w+ \w+\0([^\0]*)\0/g)) {
        differences.set(file, Number(mode) === 0 ? void 0 : { blob, isLink: mode === "120000" });
      }
      const likely = [...differences].map(([file, entry]) => CONFIGURATION_FILE.test(file) ? entry?.blob : void 0).filter(isDefined);
      return new CommitTree(this.working, differences, (blob) => {
        if (!this.blobs.has(blob)) this.loadBlobs([blob, ...likely.splice(0)]);
        return this.blobs.get(blob);
      });
    });
  }
};

// src/source/revisions.ts
function withoutRepository(directory, commit) {
  const root = import_node_fs3.default.realpathSync(directory);
  const noBase = "this is not a git repository";
  return { root, repository: void 0, head: new WorkingTree(root), commit, base: void 0, noBase, tip: () => void 0 };
}
function revisionsOf(repository, about) {
  const tree2 = about.base === void 0 ? void 0 : repository.treeAt(about.base);
  const base = tree2 && about.base ? { commit: about.base, tree: tree2 } : void 0;
  return {
    ...about,
    root: repository.root,
    repository,
    head: repository.working,
    base,
    noBase: base ? void 0 : about.noBase,
    tip: once(about.tip)
  };
}
function localRevisions(directory, ref) {
  const repository = Repository.find(directory);
  if (!repository) return withoutRepository(directory);
  const branch = ref ?? repository.defaultBranch();
  const base = branch && (repository.mergeBase(branch, "HEAD") ?? repository.resolve(branch));
  return revisionsOf(repository, {
    commit: repository.head,
    base,
    noBase: ref ? `git does not know ${code(ref)}` : "no main branch was found; name one with `--base`",
    tip: () => branch && repository.resolve(branch)
  });
}
function changedFiles({ base }) {
  return [...base?.tree.differences.keys() ?? []];
}

// src/stacks/inventory.ts
var import_node_util2 = require("node:util");
init_collections();
init_paths();

// src/source/module.ts
init_collections();
init_paths();

// src/source/hcl.ts
var import_node_path3 = __toESM2(require("node:path"));
var import_node_v8 = require("node:v8");
init_collections();
init_address();

// src/source/hcl-expression.ts
init_address();

// src/source/syntax.ts
function literal(value) {
  return { kind: "literal", value };
}
function blockOf(body2, type) {
  return body2?.blocks.find((block) => block.type === type);
}
function literalOf(body2, name2) {
  const expression = body2?.attributes.get(name2)?.expression;
  return expression?.kind === "literal" ? expression.value : void 0;
}
function operandsOf(expression) {
  switch (expression.kind) {
    case "literal":
    case "name":
      return [];
    case "index":
      return [expression.of, expression.key];
    case "splat":
      return [expression.of, ...expression.keys];
    case "template":
      return expression.parts;
    case "tuple":
      return expression.items;
    case "object":
      return expression.entries.flat();
    case "call":
      return expression.args;
    case "operation":
      return expression.operands;
    case "conditional":
      return [expression.test, expression.then, expression.otherwise];
    case "for":
      return [expression.over, expression.value, ...expression.key ? [expression.key] : [], ...expression.test ? [expression.test] : []];
    case "opaque":
      return expression.uses;
  }
}
function* walk(expression) {
  yield expression;
  for (const operand of operandsOf(expression)) yield* walk(operand);
}
function squeeze(text2) {
  return (text2 ?? "").replace(/^\s*(?:#|\/\/).*$/gm, "").replace(/\s+/g, "");
}

// src/source/hcl-expression.ts
var OPAQUE = { kind: "opaque", uses: [] };
var OPERATOR = /^(?:[-+*/%!]|[=!<>]=|[<>]|&&|\|\|)$/;
function partsOf(node) {
  return node.children.filter((child2) => child2.type !== "comment");
}
function expressionsIn(node) {
  return (node?.namedChildren ?? []).filter((child2) => child2.type === "expression").map(toExpression);
}
function childOf(node, type) {
  return node.children.find((child2) => child2.type === type);
}
function keyOf(accessor) {
  if (accessor.type === "get_attr") return literal(accessor.lastChild?.text ?? "");
  const index2 = accessor.firstChild;
  return index2?.type === "legacy_index" ? literal(Number(index2.text.slice(1))) : expressionsIn(index2 ?? void 0)[0] ?? OPAQUE;
}
function fromTerm(nodes) {
  let result = OPAQUE;
  for (const node of nodes) {
    if (node.type === "splat") result = { kind: "splat", of: result, keys: (node.firstChild?.namedChildren ?? []).map(keyOf) };
    else if (node.type === "get_attr" || node.type === "index") result = { kind: "index", of: result, key: keyOf(node) };
    else if (node.isNamed) result = toExpression(node);
  }
  return result;
}
function fromOperation(node) {
  const parts2 = partsOf(node);
  const at = parts2.findIndex((part) => !part.isNamed && OPERATOR.test(part.type));
  const sides = [parts2.slice(0, at), parts2.slice(at + 1)].filter((side) => side.length > 0);
  return { kind: "operation", operator: parts2[at]?.type ?? "", operands: sides.map(fromTerm) };
}
function fromTemplate(node) {
  const source = node.text;
  const interpolations = node.descendantsOfType("template_interpolation");
  if (node.descendantsOfType("template_directive").length > 0 || /\$\{~|~\}/.test(source)) {
    return { kind: "opaque", uses: interpolations.flatMap(expressionsIn) };
  }
  const isHeredoc = node.type === "heredoc_template";
  const [start2, end] = isHeredoc ? [source.indexOf("\n") + 1, source.lastIndexOf("\n") + 1] : [1, source.length - 1];
  const margins = source.startsWith("<<-") ? source.slice(start2, end).match(/^[ \t]*(?=\S)/gm) ?? [] : [];
  const margin = new RegExp(`\\n[ \\t]{0,${margins.reduce((least, text2) => Math.min(least, text2.length), margins[0]?.length ?? 0)}}`, "g");
  const textBetween = (from, to) => {
    if (!isHeredoc) return literal(unescape(source.slice(from, to)));
    const lead = from === start2 ? "\n" : "";
    return literal(
      (lead + source.slice(from, to)).replace(margin, "\n").slice(lead.length).replace(/([$%])\1\{/g, "$1{")
    );
  };
  const parts2 = [];
  let done = start2;
  for (const part of node.namedChildren.filter((child2) => child2.type === "template_interpolation")) {
    if (part.startIndex - node.startIndex > done) parts2.push(textBetween(done, part.startIndex - node.startIndex));
    parts2.push(expressionsIn(part)[0] ?? OPAQUE);
    done = part.endIndex - node.startIndex;
  }
  if (done < end || parts2.length === 0) parts2.push(textBetween(done, end));
  return parts2.length === 1 ? parts2[0] ?? OPAQUE : { kind: "template", parts: parts2 };
}
function fromFor(node) {
  const intro = childOf(node, "for_intro");
  const [first = OPAQUE, second] = expressionsIn(node);
  return {
    kind: "for",
    names: (intro?.namedChildren ?? []).filter((child2) => child2.type === "identifier").map((child2) => child2.text),
    over: expressionsIn(intro)[0] ?? OPAQUE,
    key: second && first,
    value: second ?? first,
    test: expressionsIn(childOf(node, "for_cond"))[0],
    groups: childOf(node, "ellipsis") !== void 0
  };
}
function fromEntry(node) {
  const [key = OPAQUE, value = OPAQUE] = expressionsIn(node);
  return [key.kind === "name" && !node.text.startsWith("(") ? literal(key.name) : key, value];
}
function toExpression(node) {
  switch (node.type) {
    case "expression":
    case "literal_value":
    case "collection_value":
    case "template_expr":
    case "operation":
    case "for_expr":
      return fromTerm(partsOf(node));
    case "variable_expr":
      return { kind: "name", name: node.text };
    case "numeric_lit":
      return literal(Number(node.text));
    case "bool_lit":
      return literal(node.text === "true");
    case "null_lit":
      return literal(null);
    case "string_lit":
      return literal(unescape(node.text.slice(1, -1)));
    case "quoted_template":
    case "heredoc_template":
      return fromTemplate(node);
    case "tuple":
      return { kind: "tuple", items: expressionsIn(node) };
    case "object":
      return { kind: "object", entries: node.namedChildren.filter((child2) => child2.type === "object_elem").map(fromEntry) };
    case "function_call": {
      const args2 = childOf(node, "function_arguments");
      return { kind: "call", name: node.firstChild?.text ?? "", args: expressionsIn(args2), spread: args2?.lastChild?.type === "ellipsis" };
    }
    case "unary_operation":
    case "binary_operation":
      return fromOperation(node);
    case "conditional": {
      const [test = OPAQUE, then = OPAQUE, otherwise = OPAQUE] = expressionsIn(node);
      return { kind: "conditional", test, then, otherwise };
    }
    case "for_tuple_expr":
    case "for_object_expr":
      return fromFor(node);
    default:
      return OPAQUE;
  }
}

// src/source/hcl.ts
var parser;
var loadHclParser = once(async () => {
  (0, import_node_v8.setFlagsFromString)("--liftoff-only");
  const { Language: Language2, Parser: Parser2 } = await Promise.resolve().then(() => __toESM2(require_web_tree_sitter2()));
  await Parser2.init({ locateFile: (name2) => import_node_path3.default.join(__dirname, name2) });
  parser = new Parser2().setLanguage(await Language2.load(import_node_path3.default.join(__dirname, "tree-sitter-hcl.wasm")));
});
var HclAttribute = class {
  constructor(node) {
    this.node = node;
  }
  node;
  converted;
  get expression() {
    return this.converted ??= toExpression(this.node);
  }
  get text() {
    return this.node.text;
  }
  get line() {
    return this.node.startPosition.row + 1;
  }
};
function readBody(node, file) {
  const body2 = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  for (const item2 of node?.namedChildren ?? []) {
    if (item2.type === "block") body2.blocks.push(new HclBlock(item2, file));
    if (item2.type !== "attribute") continue;
    const [name2, ...rest] = item2.namedChildren;
    const value = rest.find((part) => part.type === "expression");
    if (name2 && value) body2.attributes.set(name2.text, new HclAttribute(value));
  }
  return body2;
}
var HclBlock = class {
  constructor(node, file) {
    this.file = file;
    const parts2 = node.namedChildren;
    const [type = "", ...labels] = parts2.filter((part) => part.type === "identifier" || part.type === "string_lit").map(({ text: text2 }) => text2.startsWith('"') ? unescape(text2.slice(1, -1)) : text2);
    this.type = type;
    this.labels = labels;
    this.line = node.startPosition.row + 1;
    this.bodyNode = parts2.find((part) => part.type === "body");
  }
  file;
  type;
  labels;
  line;
  bodyNode;
  body;
  get attributes() {
    return (this.body ??= readBody(this.bodyNode, this.file)).attributes;
  }
  get blocks() {
    return (this.body ??= readBody(this.bodyNode, this.file)).blocks;
  }
  get text() {
    return this.bodyNode?.text ?? "";
  }
};
function parseHcl(text2, file) {
  if (!parser) throw new Error("loadHclParser() has not finished");
  const root = parser.parse(text2.replaceAll("\r\n", "\n"))?.rootNode;
  const body2 = root?.namedChildren.find((node) => node.type === "body");
  return { ...readBody(body2, file), broken: root?.hasError ?? true };
}
function parseExpression(text2) {
  return parseHcl(`value = ${text2}
`, "").attributes.get("value")?.expression ?? { kind: "opaque", uses: [] };
}

// src/source/hcl-json.ts
init_collections();
init_json();
var TOP_LEVEL = {
  resource: 2,
  data: 2,
  module: 1,
  variable: 1,
  output: 1,
  provider: 1,
  locals: 0,
  terraform: 0,
  moved: 0,
  removed: 0,
  import: 0
};
var NESTED = { lifecycle: 0, backend: 1, cloud: 0, workspaces: 0, required_providers: 0 };
var BARE = /^(?:(?:moved|removed|import)\.(?:from|to)|variable\.type|\w+\.(?:depends_on|provider|replace_triggered_by))$/;
function fromTemplate2(text2) {
  if (!/[$%]\{/.test(text2)) return literal(text2);
  const escape = (part, index2) => index2 % 2 === 0 ? JSON.stringify(part).slice(1, -1) : part;
  return parseExpression(
    `"${text2.split(/((?<!\$)\$\{(?:[^{}]|\{[^{}]*\})*\})/).map(escape).join("")}"`
  );
}
function toExpression2(value, isBare) {
  if (typeof value === "string") return isBare ? parseExpression(value) : fromTemplate2(value);
  if (Array.isArray(value)) return { kind: "tuple", items: value.map((item2) => toExpression2(item2, isBare)) };
  if (!isObject(value)) return literal(value ?? null);
  return { kind: "object", entries: Object.entries(value).map(([key, item2]) => [fromTemplate2(key), toExpression2(item2, isBare)]) };
}
var JsonReader = class {
  constructor(text2, file) {
    this.text = text2;
    this.file = file;
  }
  text;
  file;
  // `JSON.parse` gives no positions, but it keeps the order, so each name is looked for after the last one.
  offset = 0;
  line = 1;
  lineOf(name2) {
    const found = this.text.indexOf(JSON.stringify(name2), this.offset);
    for (; this.offset <= found; this.offset++) if (this.text[this.offset] === "\n") this.line++;
    return this.line;
  }
  blocks(type, labelsLeft, labels, value, line) {
    if (Array.isArray(value)) return value.flatMap((item2) => this.blocks(type, labelsLeft, labels, item2, line));
    if (!isObject(value)) return [];
    if (labelsLeft === 0)
      return [
        { type, labels, file: this.file, line, text: JSON.stringify(value), ...this.body(type, value, type === "locals" ? {} : NESTED) }
      ];
    return Object.entries(value).flatMap(([label, item2]) => this.blocks(type, labelsLeft - 1, [...labels, label], item2, this.lineOf(label)));
  }
  body(type, object, blockTypes) {
    const body2 = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
    for (const [name2, value] of Object.entries(object)) {
      const line = this.lineOf(name2);
      if (Object.hasOwn(blockTypes, name2)) body2.blocks = body2.blocks.concat(this.blocks(name2, blockTypes[name2] ?? 0, [], value, line));
      else if (name2 !== "//") {
        const isBare = BARE.test(`${type}.${name2}`);
        const convert = once(() => type === "values" ? literal(value ?? null) : toExpression2(value, isBare));
        const text2 = isBare && typeof value === "string" ? value : JSON.stringify(value);
        body2.attributes.set(name2, {
          line,
          text: text2,
          get expression() {
            return convert();
          }
        });
      }
    }
    return body2;
  }
};
function parseHclJson(text2, file) {
  const document2 = embeddedJson(text2);
  if (!isObject(document2)) return { attributes: /* @__PURE__ */ new Map(), blocks: [], broken: true };
  const isConfiguration = /\.(?:tf|tofu)\.json$/.test(file);
  return { ...new JsonReader(text2, file).body(isConfiguration ? "" : "values", document2, isConfiguration ? TOP_LEVEL : {}), broken: false };
}

// src/source/module.ts
var MODULE_FILE = /\.(?:tf|tofu)(?:\.json)?$/;
var OVERRIDE_FILE = /(?:^|[_/])override\.(?:tf|tofu)(?:\.json)?$/;
var UNREADABLE = { attributes: /* @__PURE__ */ new Map(), blocks: [], broken: true };
var parsed = /* @__PURE__ */ new Map();
function parseFile(tree2, file) {
  const text2 = tree2.read(file);
  if (text2 === void 0) return void 0;
  const versions = cached(parsed, file, () => /* @__PURE__ */ new Map());
  return cached(versions, text2, () => file.endsWith(".json") ? parseHclJson(text2, file) : parseHcl(text2, file));
}
function emptyModule() {
  return { declared: /* @__PURE__ */ new Map(), variables: /* @__PURE__ */ new Map(), outputs: /* @__PURE__ */ new Map(), locals: /* @__PURE__ */ new Map(), others: [], files: [], brokenFiles: [] };
}
function moduleFiles(tree2, directory, readsTofuFiles) {
  const names = tree2.list(directory).filter((name2) => MODULE_FILE.test(name2) && !name2.startsWith("."));
  const isRead = (name2) => /\.tofu(?:\.json)?$/.test(name2) ? readsTofuFiles : !(readsTofuFiles && names.includes(name2.replace(/\.tf(?=(?:\.json)?$)/, ".tofu")));
  return names.filter(isRead).map((name2) => join(directory, name2));
}
function declare(blocks, name2, block) {
  const first = blocks.get(name2);
  if (!first) return void blocks.set(name2, block);
  const { type, labels, file, line } = first;
  const kept = first.blocks.filter((inner) => !block.blocks.some((other) => other.type === inner.type));
  const attributes = new Map([...first.attributes, ...block.attributes]);
  blocks.set(name2, { type, labels, file, line, text: first.text + block.text, attributes, blocks: [...kept, ...block.blocks] });
}
function addBlock(module2, block) {
  const name2 = block.labels.join(".");
  if (block.type === "resource") declare(module2.declared, name2, block);
  else if (block.type === "data" || block.type === "module") declare(module2.declared, `${block.type}.${name2}`, block);
  else if (block.type === "variable") declare(module2.variables, name2, block);
  else if (block.type === "output") declare(module2.outputs, name2, block);
  else if (block.type === "locals") for (const [local, attribute] of block.attributes) module2.locals.set(local, attribute);
  else module2.others.push(block);
}
function readModule(tree2, directories, readsTofuFiles) {
  const module2 = emptyModule();
  const files = directories.flatMap((directory) => moduleFiles(tree2, directory, readsTofuFiles));
  module2.files = files.sort((a, b) => Number(OVERRIDE_FILE.test(a)) - Number(OVERRIDE_FILE.test(b)));
  for (const file of module2.files) {
    const { blocks, broken } = parseFile(tree2, file) ?? UNREADABLE;
    if (broken) module2.brokenFiles.push(file);
    for (const block of blocks) addBlock(module2, block);
  }
  return module2;
}
function blocksOf(module2, type) {
  return module2?.others.filter((block) => block.type === type) ?? [];
}
function backendOf(module2) {
  return blocksOf(module2, "terraform").flatMap((block) => block.blocks).findLast((block) => block.type === "backend" || block.type === "cloud");
}
function isLocalSource(source) {
  return /^\.\.?(?:[/\\]|$)/.test(source);
}

// src/source/terragrunt.ts
var import_node_path4 = require("node:path");
init_collections();
init_paths();

// src/source/evaluate.ts
var import_node_util = require("node:util");

// src/source/functions.ts
init_json();

// src/source/values.ts
init_json();
var MOST_REFERENCES = 64;
var Unknown = class _Unknown {
  constructor(references = [], parts2, encodes) {
    this.references = references;
    this.parts = parts2;
    this.encodes = encodes;
  }
  references;
  parts;
  encodes;
  static at(reference) {
    return new _Unknown([reference], [reference]);
  }
  static from(values) {
    const references = values.flatMap((value) => referencesIn(value));
    return new _Unknown(references.length > MOST_REFERENCES ? [] : references);
  }
  /** The reference that it is, where it is nothing more. */
  get exact() {
    const part = this.parts?.length === 1 ? this.parts[0] : void 0;
    return typeof part === "object" ? part : void 0;
  }
};
var FAILED = new Unknown();
var Namespace = class {
  constructor(get, names = () => []) {
    this.get = get;
    this.names = names;
  }
  get;
  names;
};
var sets = /* @__PURE__ */ new WeakSet();
function toSet(items2) {
  const set = [...new Set(items2)];
  if (set.every((item2) => typeof item2 === "string")) set.sort();
  sets.add(set);
  return set;
}
function fromJson(json) {
  return json ?? null;
}
function isValueObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Unknown) && !(value instanceof Namespace);
}
function opened(value) {
  return value instanceof Namespace ? Object.fromEntries([...value.names()].map((name2) => [name2, value.get(name2)])) : value;
}
function isKnown(value) {
  if (typeof value !== "object" || value === null) return true;
  return !(value instanceof Unknown) && !(value instanceof Namespace) && Object.values(value).every(isKnown);
}
function referencesIn(value) {
  if (value instanceof Unknown) return value.references;
  return typeof value === "object" && value !== null ? Object.values(opened(value)).flatMap(referencesIn) : [];
}
function entriesOf(collection) {
  const value = opened(collection);
  if (Array.isArray(value)) return value.map((item2, index2) => [sets.has(value) ? item2 : index2, item2]);
  return isValueObject(value) ? Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1) : void 0;
}
function member(value, key) {
  if (value instanceof Namespace) return value.get(String(key));
  if (value instanceof Unknown) {
    if (!value.exact) return value === FAILED ? FAILED : new Unknown(value.references);
    const { change, path: path18 } = value.exact;
    const isPending = marksAnything(childMask(maskAt(change.unknown, path18), key));
    return isPending ? Unknown.at({ change, path: [...path18, key] }) : fromJson(valueAt(change.after, [...path18, key]));
  }
  return typeof value === "object" && value !== null && Object.hasOwn(value, key) ? value[key] ?? null : FAILED;
}
function concatenate(values) {
  if (values.includes(FAILED)) return FAILED;
  const parts2 = [];
  for (const value of values) {
    if (value instanceof Unknown && value.parts) parts2.push(...value.parts);
    else if (typeof value === "object") return Unknown.from(values);
    else parts2.push(String(value));
  }
  return parts2.every((part) => typeof part === "string") ? parts2.join("") : new Unknown(Unknown.from(values).references, parts2);
}

// src/source/functions.ts
var LONGEST_RANGE = 1024;
var onList = (work) => (list2 = null, ...rest) => Array.isArray(list2) ? work(list2, ...rest) : void 0;
var onText = (work) => (...args2) => args2.every((arg) => typeof arg !== "object") ? work(...args2.map(String)) : void 0;
var onNumbers = (work) => (...args2) => args2.every((arg) => typeof arg === "number") ? work(...args2) : void 0;
var itself = (value) => value;
var hasKnownLength = (list2) => list2.every((item2) => !(item2 instanceof Unknown) || item2.parts);
function flatten(list2) {
  return list2.flatMap((item2) => Array.isArray(item2) ? flatten(item2) : [item2]);
}
function format(pattern = null, ...args2) {
  if (typeof pattern !== "string" || /%(?![sdv])/.test(pattern)) return void 0;
  return concatenate(pattern.split(/%[sdv]/).flatMap((text2, index2) => index2 === 0 ? [text2] : [args2[index2 - 1] ?? FAILED, text2]));
}
function merge(...args2) {
  const objects = args2.filter((arg) => arg !== null).map(opened);
  return objects.every(isValueObject) ? Object.fromEntries(objects.flatMap((object) => Object.entries(object))) : void 0;
}
function range(...numbers) {
  const [start2 = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const length = Math.max(0, Math.ceil((end - start2) / step));
  return length <= LONGEST_RANGE ? Array.from({ length }, (_, index2) => start2 + index2 * step) : void 0;
}
function firstUsable(isUnusable) {
  return (...args2) => args2.find((arg) => !isUnusable(arg)) ?? (args2.includes(null) ? null : FAILED);
}
function lookup(object = null, key = null, fallback = FAILED) {
  const found = typeof key === "string" ? member(object, key) : void 0;
  return found === FAILED ? fallback : found;
}
var BUILTINS = new Map(
  Object.entries({
    basename: onText((text2 = "") => text2.split("/").at(-1)),
    coalesce: firstUsable((value) => value === null || value === ""),
    coalescelist: firstUsable((value) => Array.isArray(value) && value.length === 0),
    compact: onList((list2) => list2.filter((item2) => item2 !== null && item2 !== "")),
    concat: (...lists) => lists.every(Array.isArray) ? lists.flat() : void 0,
    contains: onList((list2, item2 = null) => isKnown(list2) && typeof item2 !== "object" ? list2.includes(item2) : void 0),
    dirname: onText((text2 = "") => text2.split("/").slice(0, -1).join("/")),
    distinct: onList((list2) => list2.every((item2) => typeof item2 !== "object") ? [...new Set(list2)] : void 0),
    element: onList((list2, index2) => typeof index2 === "number" ? member(list2, index2 % list2.length) : void 0),
    flatten: onList((list2) => hasKnownLength(flatten(list2)) ? flatten(list2) : void 0),
    format,
    index: onList((list2, item2 = null) => typeof item2 !== "object" && list2.includes(item2) ? list2.indexOf(item2) : void 0),
    join: (glue = null, list2) => Array.isArray(list2) ? concatenate(list2.flatMap((item2, index2) => index2 === 0 ? [item2] : [glue, item2])) : void 0,
    jsondecode: onText((text2 = "") => embeddedJson(text2) && fromJson(embeddedJson(text2))),
    jsonencode: (value = null) => isKnown(value) ? JSON.stringify(value) : new Unknown(Unknown.from([value]).references, void 0, value),
    keys: (object = null) => entriesOf(object)?.map(([key]) => key),
    length: (value = null) => typeof value === "string" ? [...value].length : entriesOf(value)?.length,
    lookup,
    lower: onText((text2 = "") => text2.toLowerCase()),
    max: onNumbers(Math.max),
    merge,
    min: onNumbers(Math.min),
    nonsensitive: itself,
    one: onList((list2) => list2[0] ?? null),
    range: onNumbers(range),
    replace: onText((text2 = "", part = "", replacement = "") => /^\/.*\/$/.test(part) ? void 0 : text2.split(part).join(replacement)),
    reverse: onList((list2) => list2.toReversed()),
    sensitive: itself,
    setunion: (...lists) => lists.every(Array.isArray) ? toSet(lists.flat()) : void 0,
    slice: onList((list2, start2, end) => typeof start2 === "number" && typeof end === "number" ? list2.slice(start2, end) : void 0),
    sort: onList((list2) => isKnown(list2) ? list2.map(String).sort() : void 0),
    split: onText((glue = "", text2 = "") => text2.split(glue)),
    tolist: onList((list2) => [...list2]),
    tomap: itself,
    tonumber: onText(Number),
    toset: onList(toSet),
    tostring: (value = null) => concatenate([value]),
    trimprefix: onText((text2 = "", prefix = "") => text2.startsWith(prefix) ? text2.slice(prefix.length) : text2),
    trimspace: onText((text2 = "") => text2.trim()),
    trimsuffix: onText((text2 = "", suffix = "") => suffix && text2.endsWith(suffix) ? text2.slice(0, -suffix.length) : text2),
    try: (...args2) => args2.reduceRight((later, arg) => arg === FAILED ? later : arg, FAILED),
    upper: onText((text2 = "") => text2.toUpperCase()),
    values: (object = null) => entriesOf(object)?.map(([, value]) => value),
    zipmap: onList(
      (keys, values) => isKnown(keys) && Array.isArray(values) ? Object.fromEntries(keys.map((key, index2) => [String(key), values[index2] ?? null])) : void 0
    )
  })
);

// src/source/evaluate.ts
function withNames(environment, names) {
  return {
    functions: environment.functions,
    lookup: (name2) => Object.hasOwn(names, name2) ? names[name2] ?? null : environment.lookup(name2)
  };
}
function index(collection, key) {
  return typeof key === "string" || typeof key === "number" ? member(collection, key) : Unknown.from([collection, key]);
}
var ARITHMETIC = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b
};
var truthOf = (value) => value === true || value === "true" ? true : value === false || value === "false" ? false : void 0;
function operate(operator, operands) {
  const [a = null, b] = operands;
  if (operator === "&&" && operands.map(truthOf).includes(false)) return false;
  if (operator === "||" && operands.map(truthOf).includes(true)) return true;
  if (!isKnown(operands)) return Unknown.from(operands);
  if (operator === "&&" || operator === "||") return operator === "&&";
  if (operator === "!") return !truthOf(a);
  if (operator === "==" || operator === "!=") return (0, import_node_util.isDeepStrictEqual)(a, b) === (operator === "==");
  return b === void 0 ? -Number(a) : ARITHMETIC[operator]?.(Number(a), Number(b)) ?? FAILED;
}
function comprehend({ names, over, key, value, test, groups }, environment) {
  const collection = evaluate(over, environment);
  const entries = entriesOf(collection);
  if (!entries) return Unknown.from([collection]);
  const results = [];
  for (const entry of entries) {
    const inner = withNames(environment, Object.fromEntries(names.map((name3, at) => [name3, entry[at + 2 - names.length] ?? null])));
    const keep = test ? truthOf(evaluate(test, inner)) : true;
    const name2 = key && keep ? evaluate(key, inner) : "";
    if (keep === void 0 || typeof name2 === "object") return Unknown.from([collection]);
    if (keep) results.push([name2, evaluate(value, inner)]);
  }
  if (!key) return results.map(([, item2]) => item2);
  if (!groups) return Object.fromEntries(results);
  const grouped = /* @__PURE__ */ Object.create(null);
  for (const [name2, item2] of results) (grouped[String(name2)] ??= []).push(item2);
  return { ...grouped };
}
function call({ name: name2, args: args2, spread }, environment) {
  const given = args2.map((arg) => evaluate(arg, environment));
  const last = given.at(-1);
  if (spread && !Array.isArray(last)) return Unknown.from(given);
  if (name2 !== "try" && given.includes(FAILED)) return name2 === "can" ? false : FAILED;
  const values = spread && Array.isArray(last) ? [...given.slice(0, -1), ...last] : given;
  const result = (environment.functions?.get(name2) ?? BUILTINS.get(name2))?.(...values);
  return result === void 0 ? Unknown.from(values) : result;
}
function guessUses({ uses }, environment) {
  const values = uses.map((use) => evaluate(use, environment));
  const isOwnKey = (use) => use.kind === "index" && use.of.kind === "name" && ["count", "each"].includes(use.of.name);
  const key = values[uses.findIndex(isOwnKey)];
  if (typeof key !== "string" && typeof key !== "number") return Unknown.from(values);
  return Unknown.from(values.map((value) => value instanceof Unknown || member(value, key) === FAILED ? value : member(value, key)));
}
function evaluate(expression, environment) {
  const all = (expressions) => expressions.map((inner) => evaluate(inner, environment));
  switch (expression.kind) {
    case "literal":
      return fromJson(expression.value);
    case "name":
      return environment.lookup(expression.name);
    case "index":
      return index(evaluate(expression.of, environment), evaluate(expression.key, environment));
    case "splat": {
      const [source, keys] = [evaluate(expression.of, environment), all(expression.keys)];
      if (source instanceof Unknown && source.exact?.path.length !== 0) return Unknown.from([source]);
      return (Array.isArray(source) ? source : source === null ? [] : [source]).map((item2) => keys.reduce(index, item2));
    }
    case "template":
      return concatenate(all(expression.parts));
    case "tuple":
      return all(expression.items);
    case "object": {
      const entries = expression.entries.map(all);
      return entries.every(([key]) => typeof key !== "object") ? Object.fromEntries(entries) : Unknown.from(entries);
    }
    case "call":
      return call(expression, environment);
    case "operation":
      return operate(expression.operator, all(expression.operands));
    case "conditional": {
      const test = truthOf(evaluate(expression.test, environment));
      if (test === void 0) return Unknown.from(all([expression.test, expression.then, expression.otherwise]));
      return evaluate(test ? expression.then : expression.otherwise, environment);
    }
    case "for":
      return comprehend(expression, environment);
    case "opaque":
      return guessUses(expression, environment);
  }
}
function evaluateBody(body2, environment) {
  const names = [
    ...body2.attributes.keys(),
    ...body2.blocks.map((block) => block.type === "dynamic" ? block.labels[0] ?? "" : block.type)
  ];
  return Object.fromEntries([...new Set(names)].map((name2) => [name2, evaluateArgument(body2, name2, environment) ?? null]));
}
function evaluateArgument(body2, name2, environment) {
  const attribute = body2.attributes.get(name2);
  if (attribute) return evaluate(attribute.expression, environment);
  let items2;
  for (const block of body2.blocks) {
    if (block.type === name2) (items2 ??= []).push(evaluateBody(block, environment));
    const content = block.type === "dynamic" && block.labels[0] === name2 ? blockOf(block, "content") : void 0;
    if (!content) continue;
    const over = evaluateArgument(block, "for_each", environment) ?? FAILED;
    const entries = entriesOf(over);
    if (!entries) return Unknown.from([over]);
    const iterator = block.attributes.get("iterator")?.text ?? name2;
    items2 = (items2 ?? []).concat(
      entries.map(([key, value]) => evaluateBody(content, withNames(environment, { [iterator]: { key, value } })))
    );
  }
  return items2;
}
function memoised(work) {
  const values = /* @__PURE__ */ new Map();
  return (name2) => {
    if (!values.has(name2)) values.set(name2, new Unknown()).set(name2, work(name2));
    return values.get(name2) ?? null;
  };
}
var NOTHING_KNOWN = { lookup: () => new Unknown() };

// src/source/terragrunt.ts
var UNIT_FILE = "terragrunt.hcl";
var ROOT = "/\uE006";
var MOST_NESTED_READS = 20;
var absolute = (file) => join(ROOT, file);
var UnitReader = class {
  constructor(tree2, unit) {
    this.tree = tree2;
    this.unit = unit;
  }
  tree;
  unit;
  reads = /* @__PURE__ */ new Set();
  uncertain = false;
  pathOf(value, directory) {
    if (typeof value !== "string") return void (this.uncertain = true);
    const file = value.startsWith(ROOT) ? import_node_path4.posix.relative(ROOT, value) || "." : value.startsWith("/") ? value : join(directory, value);
    return leavesRoot(file) ? void 0 : file;
  }
  functions(file, directory, includeDirectory, depth) {
    const read = (value, from = directory) => {
      const target = this.pathOf(value, from);
      if (target !== void 0) this.reads.add(target);
      return target;
    };
    const readsFile = (value) => void [read(value), read(value, dirname(file))];
    const relative = (from, to) => import_node_path4.posix.relative(absolute(from), absolute(to)) || ".";
    return new Map(
      Object.entries({
        get_repo_root: () => ROOT,
        get_terragrunt_dir: () => absolute(directory),
        get_original_terragrunt_dir: () => absolute(this.unit),
        get_parent_terragrunt_dir: () => absolute(includeDirectory()),
        get_path_from_repo_root: () => directory,
        get_path_to_repo_root: () => relative(directory, "."),
        path_relative_to_include: () => relative(includeDirectory(), directory),
        path_relative_from_include: () => relative(directory, includeDirectory()),
        find_in_parent_folders: onText((name2 = UNIT_FILE, fallback) => {
          const candidates = ancestors(directory).map((parent) => join(parent, name2));
          const found = candidates.find((candidate) => this.tree.read(candidate) !== void 0 || this.tree.list(candidate).length > 0);
          return found === void 0 ? fallback ?? FAILED : absolute(found);
        }),
        read_terragrunt_config: (value, fallback = FAILED) => {
          const target = read(value);
          const part = target !== void 0 && depth < MOST_NESTED_READS ? this.part(target, dirname(target), () => dirname(target), depth + 1) : void 0;
          return part ? this.exposed(part) : typeof value === "string" ? fallback : void 0;
        },
        ...Object.fromEntries(
          ["file", "templatefile", "fileset", "read_tfvars_file", "sops_decrypt_file", "mark_as_read"].map((name2) => [name2, readsFile])
        )
      })
    );
  }
  exposed({ body: body2, environment }) {
    return new Namespace(
      (name2) => name2 === "locals" ? environment.lookup("local") : evaluateArgument(body2, name2, environment) ?? new Unknown()
    );
  }
  part(file, directory, includeDirectory, depth, includes) {
    const body2 = parseFile(this.tree, file);
    if (!body2) return void 0;
    if (body2.broken) this.uncertain = true;
    const locals = blockOf(body2, "locals");
    const names = {
      local: new Namespace(
        memoised((name2) => (locals && evaluateArgument(locals, name2, environment)) ?? new Unknown()),
        () => locals?.attributes.keys() ?? []
      ),
      include: new Namespace((name2) => {
        const included = includes?.get(name2);
        return included ? this.exposed(included) : new Unknown();
      })
    };
    const environment = {
      lookup: (name2) => names[name2] ?? new Unknown(),
      functions: this.functions(file, directory, includeDirectory, depth)
    };
    if (depth > 0) opened(environment.lookup("local"));
    return { body: body2, environment };
  }
};
function touchAll(body2, environment) {
  for (const attribute of body2.attributes.values()) evaluate(attribute.expression, environment);
  for (const block of body2.blocks) touchAll(block, environment);
}
function isUnit(tree2, directory) {
  return tree2.list(directory).includes(UNIT_FILE);
}
function readUnit(tree2, directory) {
  const reader = new UnitReader(tree2, directory);
  const included = /* @__PURE__ */ new Map();
  const includes = [];
  const own2 = reader.part(join(directory, UNIT_FILE), directory, () => includes[0] ? dirname(includes[0]) : directory, 0, included);
  for (const block of own2?.body.blocks.filter(({ type }) => type === "include") ?? []) {
    const file = reader.pathOf(own2 && evaluateArgument(block, "path", own2.environment), directory);
    const part = file === void 0 ? void 0 : reader.part(file, directory, () => dirname(file), 0);
    if (file !== void 0) includes.push(file);
    if (part) included.set(block.labels[0] ?? "", part);
  }
  const parts2 = [...included.values(), own2].filter(isDefined);
  for (const { body: body2, environment } of parts2) touchAll(body2, environment);
  const settings = (type, name2, inner = (block) => [block]) => parts2.flatMap(
    ({ body: body2, environment }) => body2.blocks.filter((block) => block.type === type).flatMap(inner).map((block) => evaluateArgument(block, name2, environment)).filter(isDefined)
  );
  const paths = (values) => values.flat().map((value) => reader.pathOf(value, directory)).filter(isDefined);
  const source = settings("terraform", "source").at(-1);
  const isLocal = typeof source === "string" && (isLocalSource(source) || source.startsWith(ROOT));
  const sourceDirectory = isLocal ? reader.pathOf(source, directory) : void 0;
  if (source instanceof Unknown) reader.uncertain = true;
  const varFiles = ["required_var_files", "optional_var_files"].flatMap((name2) => settings("terraform", name2, (block) => block.blocks));
  const inputs = parts2.map(({ body: body2, environment }) => evaluateArgument(body2, "inputs", environment) ?? {});
  const backendType = settings("remote_state", "backend").at(-1);
  return {
    sourceDirectory,
    remoteSource: source === void 0 || sourceDirectory !== void 0 ? void 0 : typeof source === "string" ? source : "",
    includes,
    dependencies: paths([...settings("dependency", "config_path"), ...settings("dependencies", "paths")]),
    reads: [...paths(varFiles), ...reader.reads],
    uncertain: reader.uncertain,
    backend: backendType === void 0 ? void 0 : { type: backendType, settings: settings("remote_state", "config").at(-1) ?? {} },
    generated: settings("generate", "contents"),
    inputs: inputs.every(isValueObject) ? Object.assign({}, ...inputs) : void 0
  };
}
function unitPath(value) {
  return value.startsWith(ROOT) ? import_node_path4.posix.relative(ROOT, value) : void 0;
}

// src/stacks/affected.ts
init_collections();
init_errors();
init_paths();
init_prose();
init_stack();
var PROSE = /\.(?:md|rst|adoc|png|jpe?g|svg)$|(?:^|\/)(?:LICENSE|CODEOWNERS|\.gitignore|\.editorconfig|\.tflint\.hcl)$|\.tftest\.hcl$/;
var ENGINE_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\.(?:hcl|tfbackend)$/;
var VERSION_FILE = /^\.(?:terraform|opentofu|terragrunt)-version$/;
function modulesOf(survey, stack2) {
  const directories = /* @__PURE__ */ new Set();
  let cycle;
  const visit = (directory, callers) => {
    if (callers.includes(directory)) cycle ??= [...callers.slice(callers.indexOf(directory)), directory];
    if (directories.has(directory)) return;
    directories.add(directory);
    for (const called of survey.folder(directory).calls) visit(called, [...callers, directory]);
  };
  for (const root of [stack2.directory, survey.unit(stack2.directory)?.sourceDirectory].filter(isDefined))
    visit(survey.tree.resolve(root), []);
  return { directories, cycle };
}
function refuseCycle(survey, stack2) {
  const { cycle } = modulesOf(survey, stack2);
  if (cycle) throw new ReviewError(`Modules call each other in a circle: ${cycle.map(code).join(" \u2192 ")}. Remove one of these calls.`);
}
var Impact = class {
  changed;
  byOwner;
  /** Var-files and backend files that belong to certain stacks, and so not to their neighbours in the same folder. */
  claimed;
  constructor(changed, surveys, stacks) {
    this.changed = new Set(changed);
    this.claimed = new Set(stacks.flatMap((stack2) => this.settingsFiles(stack2)));
    const ownerOf2 = (file) => {
      const owner = ancestors(file).find((directory) => surveys.some((survey) => survey.directories().has(directory)));
      const isOwned = owner !== "." || ENGINE_FILE.test(file) && !file.startsWith(".github/");
      return isOwned && !PROSE.test(file) && !this.claimed.has(file) ? owner : void 0;
    };
    this.byOwner = groupBy(changed, ownerOf2);
  }
  settingsFiles(stack2) {
    return [...varFilesGiven(stack2), ...backendFiles(stack2)].map((file) => join(stack2.directory, file));
  }
  /** A changed file at or under a path. A changed submodule stands for everything in it. */
  under(path18) {
    return [path18, ...ancestors(path18)].find((candidate) => this.changed.has(candidate)) ?? [...this.changed].find((file) => isInside(file, path18) && !PROSE.test(file));
  }
  throughModule(survey, stack2, directory) {
    const { tree: tree2 } = survey;
    const own2 = this.byOwner.get(directory)?.[0] ?? ancestors(join(directory, ".x")).find((path18) => this.changed.has(path18));
    if (own2) return directory === stack2.directory ? `${code(own2)} changed` : `it uses the module ${code(directory)}, which changed`;
    const linked = tree2.list(directory).map((name2) => tree2.resolve(join(directory, name2)));
    const target = linked.filter((file) => dirname(file) !== directory).map((file) => this.under(file)).find(isDefined);
    if (target) return `it links to ${code(target)}, which changed`;
    for (const { path: path18, fromStack, isVague } of survey.folder(directory).reads()) {
      const file = isVague ? this.anyDataFile() : this.under(tree2.resolve(fromStack ? join(stack2.directory, path18) : path18));
      if (file) return `it ${isVague ? "may read" : "reads"} ${code(file)}, which changed`;
    }
    return void 0;
  }
  anyDataFile() {
    return [...this.changed].find((file) => !PROSE.test(file) && !MODULE_FILE.test(file) && !file.startsWith(".github/"));
  }
  reasonFor(survey, stack2) {
    for (const directory of modulesOf(survey, stack2).directories) {
      const reason = this.throughModule(survey, stack2, directory);
      if (reason) return reason;
    }
    const unit = survey.unit(stack2.directory);
    const files = [...this.settingsFiles(stack2), ...unit?.includes ?? [], ...unit?.reads ?? []];
    const file = files.map((path18) => this.changed.has(path18) ? path18 : this.under(survey.tree.resolve(path18))).find(isDefined);
    if (file) return `it reads ${code(file)}, which changed`;
    const version3 = [...this.changed].find((path18) => VERSION_FILE.test(basename(path18)) && isInside(stack2.directory, dirname(path18)));
    if (version3) return `${code(version3)} changed`;
    const unsure = unit?.uncertain ? [...this.changed].find((path18) => !PROSE.test(path18) && !path18.startsWith(".github/")) : void 0;
    return unsure && `it may read ${code(unsure)}, which changed`;
  }
};
function addDependents(reasons, stacks, survey) {
  const links = stacks.flatMap((stack2) => (survey.unit(stack2.directory)?.dependencies ?? []).map((dependency) => ({ stack: stack2, dependency })));
  const dependents = groupBy(links, ({ dependency }) => dependency);
  for (const [affected] of reasons) {
    for (const { stack: stack2 } of dependents.get(affected.directory) ?? [])
      if (!reasons.has(stack2)) reasons.set(stack2, `it depends on ${code(affected.name)}`);
  }
}

// src/stacks/discover.ts
var import_picomatch = __toESM2(require_picomatch2());
init_collections();
init_errors();
init_paths();
init_prose();
init_options();

// src/policy/policy.ts
init_paths();
init_address();
init_catalog();
var asList = (value) => [value ?? []].flat();
function matcher(patterns) {
  const sources = asList(patterns).map((pattern) => pattern.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, ".*"));
  const expression = new RegExp(`^(?:${sources.join("|")})$`, "s");
  return (texts) => sources.length > 0 && texts().some((text2) => expression.test(text2));
}
function spellings(address) {
  const steps = parseAddress(address);
  const parts2 = [...steps.map((_, at) => steps.slice(0, at + 1)), steps.slice(-1)];
  return parts2.flatMap((part) => [formatSteps(part), withoutKeys(part)]);
}
var namesOf = ({ name: name2, directory }) => name2 === directory ? [name2, basename(directory)] : [name2];
var Policy = class _Policy {
  constructor(settings = {}) {
    this.settings = settings;
    this.gate = settings.gate ?? "all";
    this.hide = asList(settings.hide);
    this.approvers = settings.approvers ?? "writers";
    this.protects = matcher(settings.protect);
    this.observes = matcher(settings.observe);
    this.allowances = (settings.allow ?? []).map((entry) => ({
      ...entry,
      matches: matcher(entry.match),
      inStack: matcher(entry.stacks ?? "*")
    }));
  }
  settings;
  gate;
  hide;
  approvers;
  protects;
  observes;
  allowances;
  /** For a policy that cannot be trusted to loosen anything: only what it makes stricter. */
  static tightening({ protect, rules = {}, approvers }) {
    const isStricter = ([rule, severity]) => severity === "error" || severity === "warning" && RULES[rule].severity === "notice";
    return new _Policy({ protect, approvers, rules: Object.fromEntries(Object.entries(rules).filter(isStricter)) });
  }
  severityOf(rule) {
    return this.settings.rules?.[rule];
  }
  isProtected(address) {
    return this.protects(() => spellings(address));
  }
  isObserved(stack2) {
    return this.observes(() => namesOf(stack2));
  }
  allowance(stack2, address, action) {
    return this.allowances.find(
      ({ actions, matches, inStack }) => (actions?.includes(action) ?? true) && inStack(() => namesOf(stack2)) && matches(() => spellings(address))
    );
  }
};

// src/stacks/sources.ts
init_collections();

// src/source/configuration.ts
init_collections();
init_paths();

// src/source/plan-summary.ts
init_address();
init_json();
function fromReference(reference) {
  const [first, ...rest] = [...reference.matchAll(/\[(\d+)\]|\["((?:[^"\\]|\\.)*)"\]|([^.[\]]+)/g)];
  const keys = rest.map(([, index2, text2, name2]) => literal(index2 === void 0 ? text2 ?? name2 ?? "" : Number(index2)));
  return keys.reduce((of, key) => ({ kind: "index", of, key }), { kind: "name", name: first?.[0] ?? "" });
}
function toExpression3(raw) {
  if (Array.isArray(raw)) return { kind: "tuple", items: raw.map(toExpression3) };
  if (!isObject(raw)) return { kind: "opaque", uses: [] };
  if ("constant_value" in raw) return literal(raw.constant_value ?? null);
  if (Array.isArray(raw.references)) {
    const references = raw.references.map(String).filter((reference, at, all) => !isWithin(all[at - 1] ?? "", reference));
    return { kind: "opaque", uses: references.map(fromReference) };
  }
  const entries = Object.entries(raw);
  return entries.length === 0 ? { kind: "opaque", uses: [] } : { kind: "object", entries: entries.map(([name2, item2]) => [literal(name2), toExpression3(item2)]) };
}
function toBlock(type, labels, expressions) {
  const present = Object.entries(expressions).filter(([, raw]) => raw !== void 0);
  const attributes = new Map(present.map(([name2, raw]) => [name2, { expression: toExpression3(raw), text: "", line: 0 }]));
  return { type, labels, file: void 0, line: 0, text: "", attributes, blocks: [] };
}
function argumentsOf(raw) {
  return {
    ...raw.expressions,
    count: raw.count_expression,
    for_each: raw.for_each_expression,
    depends_on: raw.depends_on && { references: raw.depends_on }
  };
}
function moduleFromSummary(raw) {
  const module2 = emptyModule();
  for (const resource of raw.resources ?? []) {
    const isData = resource.mode === "data";
    const block = toBlock(isData ? "data" : "resource", [resource.type, resource.name], argumentsOf(resource));
    module2.declared.set(`${isData ? "data." : ""}${resource.type}.${resource.name}`, block);
  }
  for (const [name2, call2] of Object.entries(raw.module_calls ?? {})) {
    module2.declared.set(`module.${name2}`, toBlock("module", [name2], { ...argumentsOf(call2), source: { constant_value: call2.source } }));
  }
  for (const [name2, variable] of Object.entries(raw.variables ?? {})) {
    module2.variables.set(name2, toBlock("variable", [name2], { default: { constant_value: variable.default } }));
  }
  for (const [name2, output] of Object.entries(raw.outputs ?? {}))
    module2.outputs.set(name2, toBlock("output", [name2], { value: output.expression }));
  return module2;
}

// src/source/configuration.ts
var MAX_MODULE_DEPTH = 100;
function placeOf(block, line = block?.line) {
  const isInRepository = block?.file !== void 0 && !leavesRoot(block.file) && !/(?:^|\/)\.terra(?:form|grunt-cache)\//.test(block.file);
  return isInRepository && line ? { file: block.file, line } : void 0;
}
function placeAtBase(block) {
  const place = placeOf(block);
  return place && { ...place, atBase: true };
}
var Configuration = class {
  constructor(options) {
    this.options = options;
    const { directories, summary, rootIsDownloaded } = options;
    this.root = this.load("", rootIsDownloaded ? [] : directories, directories[0], summary);
    if (rootIsDownloaded) this.root.source.others = this.read(directories)?.others ?? [];
  }
  options;
  root;
  byPath = /* @__PURE__ */ new Map();
  byLocation = /* @__PURE__ */ new Map();
  read(locations) {
    const { tree: tree2, readsTofuFiles } = this.options;
    return tree2 && cached(this.byLocation, locations.join("\n"), () => readModule(tree2, locations, readsTofuFiles));
  }
  load(path18, locations, directory, summary) {
    const written = this.read(locations);
    const found = { path: path18, directory, location: locations[0], summary };
    const planned = summary && moduleFromSummary(summary);
    const isThere = (written?.files.length ?? 0) > 0 || path18 === "" && locations.length > 0;
    const isWhole = written !== void 0 && isThere && written.brokenFiles.length === 0;
    if (!planned) return { ...found, source: written ?? emptyModule(), complete: isWhole };
    if (!written?.files.length) return { ...found, source: planned, complete: true };
    const declared = new Map([...planned.declared, ...written.declared]);
    return { ...found, source: { ...written, declared, outputs: new Map([...planned.outputs, ...written.outputs]) }, complete: true };
  }
  /** Undefined where the parent has no such call. */
  called(parent, name2) {
    const path18 = `${parent.path}${name2}.`;
    return cached(this.byPath, path18, () => {
      const call2 = parent.source.declared.get(name2);
      if (!call2 || path18.split(".").length > 2 * MAX_MODULE_DEPTH) return void 0;
      const source = literalOf(call2, "source");
      const follow = (from) => from !== void 0 && typeof source === "string" && isLocalSource(source) ? join(from, source.replaceAll("\\", "/")) : void 0;
      const location = follow(parent.location) ?? this.options.installed?.(path18, call2);
      const linked = parent.location === void 0 ? void 0 : follow(parent.directory);
      const directory = linked && (this.options.tree?.resolve(linked) ?? linked);
      const summary = parent.summary?.module_calls?.[name2.slice("module.".length)]?.module;
      const isOurs = directory !== void 0 && !leavesRoot(directory);
      return this.load(path18, [isOurs ? directory : location].filter(isDefined), isOurs ? directory : void 0, summary);
    });
  }
  module(steps) {
    return steps.reduce((parent, step) => parent && this.called(parent, step.block), this.root);
  }
  block(steps) {
    return this.module(steps.slice(0, -1))?.source.declared.get(steps.at(-1)?.block ?? "");
  }
  /** Every module, callers first. A call that leads back to one of its callers is not followed. */
  modules(from = this.root, callers = []) {
    if (from.location !== void 0 && callers.includes(from.location)) return [];
    const calls = [...from.source.declared.keys()].filter((name2) => name2.startsWith("module."));
    const inner = calls.map((name2) => this.called(from, name2)).filter(isDefined);
    return [from, ...inner.flatMap((module2) => this.modules(module2, [...callers, from.location]))];
  }
};

// src/source/variables.ts
init_paths();
function varFilesOf(tree2, directory, given) {
  const names = tree2.list(directory);
  const automatic = [
    ...names.filter((name2) => /^terraform\.tfvars(?:\.json)?$/.test(name2)),
    ...names.filter((name2) => /\.auto\.tfvars(?:\.json)?$/.test(name2))
  ];
  return [...automatic, ...given].map((file) => join(directory, file));
}
function readSettings(tree2, files) {
  const attributes = files.flatMap((file) => [...parseFile(tree2, file)?.attributes ?? []]);
  return new Map(attributes.map(([name2, attribute]) => [name2, evaluate(attribute.expression, NOTHING_KNOWN)]));
}

// src/stacks/sources.ts
init_stack();
function hasModuleFiles(tree2, directory) {
  return tree2.list(directory).some((name2) => MODULE_FILE.test(name2));
}
function couldBeStack(tree2, directory) {
  return hasModuleFiles(tree2, directory) || isUnit(tree2, directory);
}
function readSources(tree2, stack2, extra) {
  const unit = isUnit(tree2, stack2.directory) ? readUnit(tree2, stack2.directory) : void 0;
  const configuration = new Configuration({
    ...extra,
    tree: tree2,
    directories: [unit?.sourceDirectory === stack2.directory ? void 0 : unit?.sourceDirectory, stack2.directory].filter(isDefined),
    rootIsDownloaded: unit?.remoteSource !== void 0,
    readsTofuFiles: stack2.tool !== "terraform"
  });
  const variables = once(
    () => new Map([...Object.entries(unit?.inputs ?? {}), ...readSettings(tree2, varFilesOf(tree2, stack2.directory, varFilesGiven(stack2)))])
  );
  return { unit, configuration, variables };
}

// src/stacks/discover.ts
init_stack();
var SAMPLE = /(?:^|\/)(?:_?examples?|(?:test-)?fixtures?|testdata|__tests__|node_modules)(?:\/|$)/;
var LIBRARY = /(?:^|\/)(?:[\w-]*[_-])?(?:modules|vendor)(?:\/|$)/;
function isTestFolder(survey, directory) {
  return /(?:^|\/)tests?\//.test(directory) || basename(directory) === "tests" || basename(directory) === "test" && survey.directories().has(dirname(directory));
}
function discover(survey, wasCalled = () => false) {
  const directories = [...survey.directories()].filter((directory) => couldBeStack(survey.tree, directory)).sort();
  const isSample = (directory) => SAMPLE.test(directory) || isTestFolder(survey, directory);
  const callers = groupBy(
    directories.flatMap((caller) => survey.folder(caller).calls.map((called) => ({ caller, called }))),
    ({ called }) => called
  );
  const units = directories.flatMap((directory) => survey.unit(directory) ?? []);
  const included = new Set(units.flatMap((unit) => unit.includes));
  const unitSources = new Set(units.map((unit) => unit.sourceDirectory));
  const isStack = (directory) => {
    if (survey.unit(directory)) return !included.has(join(directory, UNIT_FILE)) && !SAMPLE.test(directory);
    const { hasBackend, hasProvider } = survey.folder(directory);
    if (unitSources.has(directory) || /(?:^|\/)(?:(?:test-)?fixtures|testdata|__tests__|examples)\//.test(directory)) return false;
    if (hasBackend) return true;
    if (isSample(directory) || LIBRARY.test(directory)) return false;
    const calledBy = callers.get(directory)?.filter(({ caller }) => caller !== directory);
    if (!calledBy?.length) return hasProvider || !wasCalled(directory);
    return hasProvider && calledBy.every(({ caller }) => isSample(caller));
  };
  return directories.filter(isStack).map(plainStack);
}
function isGlob(pattern) {
  return import_picomatch.default.scan(pattern).isGlob;
}
function expand(pattern, survey) {
  if (leavesRoot(pattern)) throw new ReviewError(`${code(pattern)} is outside the repository. Give a folder inside it.`);
  if (leavesRoot(survey.tree.resolve(pattern)))
    throw new ReviewError(`${code(pattern)} is a link to a place outside the repository. Give a folder inside it.`);
  if (couldBeStack(survey.tree, pattern)) return [pattern];
  if (!isGlob(pattern)) return [];
  const matches = [...survey.directories()].filter(
    (directory) => import_picomatch.default.isMatch(directory, pattern, { dot: true }) && couldBeStack(survey.tree, directory)
  );
  const called = new Set(matches.flatMap((directory) => survey.folder(directory).calls));
  return matches.filter((directory) => !called.has(directory) || survey.folder(directory).hasBackend).sort();
}
function nothingAt(pattern) {
  const problem = isGlob(pattern) ? "matches no folder with Terraform files" : "is not a folder with Terraform files";
  return new ReviewError(`${code(pattern)} ${problem}. Correct the path, and check that the repository is checked out.`);
}
function listed(entries, survey, isStrict) {
  const stacks = entries.flatMap((entry) => {
    const directories = expand(join(entry.directory.replaceAll("\\", "/")), survey);
    if (directories.length === 0 && isStrict) throw nothingAt(entry.directory);
    return directories.map((directory) => ({
      name: entry.name ?? defaultName(directory, entry.workspace),
      directory,
      tool: entry.tool,
      workspace: entry.workspace,
      varFiles: asList(entry["var-file"]),
      backendConfig: asList(entry["backend-config"]),
      planArgs: splitArguments(entry["plan-args"] ?? "", "plan-args"),
      env: Object.fromEntries(Object.entries(entry.env ?? {}).map(([name2, value]) => [name2, String(value)])),
      matrix: entry.matrix ?? {}
    }));
  });
  const twice = [...groupBy(stacks, (stack2) => stack2.name).values()].find((group) => group.length > 1);
  if (twice && isStrict)
    throw new ReviewError(`Two stacks are named ${code(twice[0].name)}. Give each its own \`name\` in the configuration.`);
  return stacks;
}

// src/stacks/inventory.ts
init_stack();

// src/stacks/state.ts
init_paths();
init_prose();
init_text();
init_json();
var IDENTIFYING = {
  local: [[], ["path", "workspace_dir"]],
  s3: [
    ["bucket", "key"],
    ["endpoint", "endpoints.s3"]
  ],
  gcs: [["bucket"], ["prefix"]],
  azurerm: [["storage_account_name", "container_name", "key"], []],
  consul: [["path"], ["address", "datacenter"]],
  http: [["address"], []],
  pg: [["conn_str"], ["schema_name", "table_name"]],
  kubernetes: [["secret_suffix"], ["namespace", "host", "config_context", "config_path"]],
  cos: [["bucket"], ["prefix", "key"]],
  oss: [["bucket"], ["prefix", "key"]],
  oci: [["namespace", "bucket"], ["key"]],
  cloud: [["organization"], ["hostname", "workspaces.name", "workspaces.prefix"]]
};
var SAFE_TO_SHOW = /^(?:bucket|key|prefix|path|storage_account_name|container_name|organization|workspaces\.name|secret_suffix|schema_name)$/;
function settingAt(settings, name2) {
  const value = name2.split(".").reduce((outer, step) => member(Array.isArray(outer) ? outer[0] ?? null : outer, step), settings);
  return value === FAILED || value === "" ? null : value;
}
function locate({ type, settings }, directory, workspace = "default") {
  const kind = type === "remote" ? "cloud" : type;
  const [required2, optional3] = IDENTIFYING[kind] ?? [];
  if (!required2 || !optional3) return void 0;
  const names = [...required2, ...optional3, ...kind === "s3" && workspace !== "default" ? ["workspace_key_prefix"] : []];
  const values = Object.fromEntries(names.map((name2) => [name2, settingAt(settings, name2)]));
  if (!isKnown(values) || required2.some((name2) => values[name2] === null)) return void 0;
  const shown = { ...values };
  if (kind === "local") {
    const file = String(workspace === "default" ? shown.path ?? "terraform.tfstate" : shown.workspace_dir ?? "terraform.tfstate.d");
    Object.assign(shown, { path: unitPath(file) ?? (/^(?:\/|\w:)/.test(file) ? file : join(directory, file)), workspace_dir: null });
  }
  const named = Object.entries(shown).filter(([name2, value]) => value !== null && SAFE_TO_SHOW.test(name2));
  const label = [
    ...named.map(([name2, value]) => `${name2} ${code(String(value))}`),
    ...workspace === "default" ? [] : [`workspace ${code(workspace)}`]
  ];
  return {
    key: sha256(JSON.stringify([kind, shown, valueAt(shown, ["workspaces.name"]) ?? workspace])),
    label: [`${kind} backend`, ...label].join(", ")
  };
}
function fromBlock(block, environment) {
  return {
    type: block?.type === "cloud" ? "cloud" : block?.labels[0] ?? "local",
    settings: block ? evaluateBody(block, environment) : {}
  };
}
function backendIn(tree2, stack2, { unit, configuration, variables }) {
  if (unit?.backend) {
    const { type, settings } = unit.backend;
    return typeof type === "string" && isValueObject(settings) ? { type, settings } : void 0;
  }
  if (unit?.generated.some((contents) => typeof contents !== "string") || unit && (unit.uncertain || unit.remoteSource !== void 0) && unit.generated.length === 0)
    return void 0;
  const generated = (unit?.generated ?? []).flatMap((contents) => parseHcl(String(contents), "").blocks);
  const block = backendOf({ ...emptyModule(), others: [...configuration.root.source.others, ...generated] });
  const usesVariables = block?.text.includes("var.") ?? false;
  const backend = fromBlock(block, usesVariables ? withNames(NOTHING_KNOWN, { var: Object.fromEntries(variables()) }) : NOTHING_KNOWN);
  for (const setting of stack2.backendConfig) {
    const [, name2, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    Object.assign(
      backend.settings,
      name2 ? { [name2.trim()]: value } : Object.fromEntries(readSettings(tree2, [join(stack2.directory, setting)]))
    );
  }
  return backend;
}
function workspaceOf(stack2) {
  return stack2.workspace ?? stack2.env.TF_WORKSPACE;
}
function stateIn(tree2, stack2, sources) {
  const backend = backendIn(tree2, stack2, sources);
  return backend && locate(backend, stack2.directory, workspaceOf(stack2));
}

// src/stacks/survey.ts
init_collections();
init_paths();
var MODULE = "\uE007";
var ROOT2 = "\uE008";
var READS_FILE = /^(?:file|templatefile|fileset|fileexists|filebase64|filemd5|filesha\d+|filebase64sha\d+)$/;
var MAY_NAME_FILE = /file\w*\(|path\.(?:module|root|cwd)|"\.\.?\//;
function attributesIn(body2) {
  return [...body2.attributes.values(), ...body2.blocks.flatMap(attributesIn)];
}
function pathsEnvironment(module2) {
  const local = memoised((name2) => {
    const attribute = module2.locals.get(name2);
    return attribute ? evaluate(attribute.expression, environment) : new Unknown();
  });
  const names = { path: { module: MODULE, root: ROOT2, cwd: ROOT2 }, local: new Namespace(local) };
  const environment = {
    lookup: (name2) => names[name2] ?? new Unknown(),
    functions: /* @__PURE__ */ new Map([["abspath", (value) => value]])
  };
  return environment;
}
function readOf(expression, directory, environment) {
  const whole = evaluate(expression, environment);
  const parts2 = typeof whole === "string" ? [whole] : expression.kind === "template" ? expression.parts.map((part) => evaluate(part, environment)) : [whole];
  const known = parts2.findIndex((part) => typeof part === "object");
  const start2 = (known < 0 ? parts2 : parts2.slice(0, known)).join("");
  if (start2.startsWith("/") || start2.lastIndexOf(MODULE) > 0 || start2.lastIndexOf(ROOT2) > 0) return void 0;
  const path18 = known < 0 ? start2 : start2.replace(/[^/\ue007\ue008]*$/, "");
  const isVague = start2 === "";
  return path18.startsWith(MODULE) ? { path: join(directory, `.${path18.slice(1)}`), fromStack: false, isVague } : { path: join(path18.replace(ROOT2, ".")), fromStack: true, isVague };
}
function readsOf(module2, directory) {
  const environment = pathsEnvironment(module2);
  const blocks = [...module2.declared.values(), ...module2.outputs.values(), ...module2.variables.values(), ...module2.others];
  const sources = new Set(blocks.map((block) => block.type === "module" ? block.attributes.get("source") : void 0));
  const attributes = [
    ...module2.locals.values(),
    ...blocks.filter((block) => block.type !== "terraform" && MAY_NAME_FILE.test(block.text)).flatMap(attributesIn)
  ];
  return attributes.filter((attribute) => !sources.has(attribute) && MAY_NAME_FILE.test(attribute.text)).flatMap((attribute) => [...walk(attribute.expression)]).map((expression) => {
    if (expression.kind === "call" && READS_FILE.test(expression.name) && expression.args[0])
      return readOf(expression.args[0], directory, environment);
    const start2 = expression.kind === "template" ? expression.parts[0] && evaluate(expression.parts[0], environment) : expression.kind === "literal" && expression.value;
    return typeof start2 === "string" && /^(?:[\ue007\ue008]|\.\.?\/\w|\.\.\/\.\.)/.test(start2) ? readOf(expression, directory, environment) : void 0;
  }).filter(isDefined);
}
var Survey = class {
  constructor(tree2, files, shared) {
    this.tree = tree2;
    this.files = files;
    this.shared = shared;
  }
  tree;
  files;
  shared;
  folders = /* @__PURE__ */ new Map();
  units = /* @__PURE__ */ new Map();
  /** Every folder that holds a module or a Terragrunt unit. */
  directories = once(
    () => new Set(
      this.files().filter((file) => MODULE_FILE.test(file) || `/${file}`.endsWith(`/${UNIT_FILE}`)).map(dirname)
    )
  );
  folder(directory) {
    if (this.shared?.isSame(directory)) return this.shared.survey.folder(directory);
    return cached(this.folders, directory, () => {
      const module2 = readModule(this.tree, [directory], true);
      const calls = [...module2.declared.values()].filter((block) => block.type === "module");
      const sources = calls.map((call2) => literalOf(call2, "source") ?? evaluateArgument(call2, "source", pathsEnvironment(module2)));
      const local = sources.filter((source) => typeof source === "string").filter(isLocalSource);
      const mayRead = module2.files.some(
        (file) => MAY_NAME_FILE.test(
          this.tree.read(file)?.replace(/\bsource\s*=\s*"[^"]*"\s*$/gm, (line) => /\.\w+"/.test(line) ? line : "") ?? ""
        )
      );
      const computed = sources.some((source) => typeof source !== "string") ? [{ path: ".", fromStack: false, isVague: false }] : [];
      return {
        calls: unique(local.map((source) => this.tree.resolve(join(directory, source.replaceAll("\\", "/"))))).filter(
          (path18) => !leavesRoot(path18)
        ),
        hasBackend: backendOf(module2) !== void 0,
        hasProvider: blocksOf(module2, "provider").length > 0,
        declaresAnything: module2.brokenFiles.length > 0 || [...module2.declared.values()].some((block) => block.type !== "data"),
        reads: once(() => [...computed, ...mayRead ? readsOf(module2, directory) : []])
      };
    });
  }
  unit(directory) {
    return cached(this.units, directory, () => isUnit(this.tree, directory) ? readUnit(this.tree, directory) : void 0);
  }
};

// src/stacks/inventory.ts
function withOptions(stack2, options) {
  return {
    ...stack2,
    tool: stack2.tool ?? (options.tool === "auto" ? void 0 : options.tool),
    workspace: stack2.workspace ?? options.workspace,
    varFiles: [...stack2.varFiles, ...options["var-file"]],
    backendConfig: [...stack2.backendConfig, ...options["backend-config"]],
    planArgs: [...stack2.planArgs, ...options["plan-args"]],
    before: stack2.before && withOptions(stack2.before, options)
  };
}
var Inventory = class {
  constructor(revisions, settings) {
    this.settings = settings;
    this.changed = changedFiles(revisions);
    const files = once(() => revisions.repository?.files() ?? revisions.head.walk());
    this.head = new Survey(revisions.head, files);
    const touched = new Set(this.changed.map(dirname));
    const shared = { survey: this.head, isSame: (directory) => !touched.has(directory) };
    this.base = revisions.base && new Survey(revisions.base.tree, () => [...files(), ...this.changed], shared);
  }
  settings;
  head;
  base;
  changed;
  /** Each with `before`, where it existed at the base commit. */
  stacks = once(() => this.sides().head);
  /** The base commit's stacks that have no successor. */
  removed = once(() => this.sides().removed);
  sides = once(() => {
    const { base, head, settings } = this;
    const calledAtBase = once(() => new Set(base ? [...base.directories()].flatMap((directory) => base.folder(directory).calls) : []));
    const now = settings.head.stacks ? listed(settings.head.stacks, head, true) : discover(head, (directory) => calledAtBase().has(directory));
    const earlier = !base ? [] : settings.base?.stacks ? listed(settings.base.stacks, base, false) : discover(base);
    const left = new Map(earlier.map((stack2) => [stack2.name, stack2]));
    const tests = [
      (stack2) => left.get(stack2.name),
      (stack2) => [...left.values()].find((old) => old.directory === stack2.directory && old.workspace === stack2.workspace),
      (stack2) => [...left.values()].find((old) => this.hasSameState(old, stack2)),
      (stack2) => [...left.values()].find((old) => old.directory === stack2.directory || this.hasSameFiles(old, stack2))
    ];
    for (const predecessorOf of tests) {
      for (const stack2 of now) {
        stack2.before ??= predecessorOf(stack2);
        if (stack2.before) left.delete(stack2.before.name);
      }
    }
    const isGone = (stack2) => Boolean(settings.base?.stacks ?? settings.head.stacks) || base?.folder(stack2.directory).hasBackend === true || !head.folder(stack2.directory).declaresAnything;
    const hadObjects = (stack2) => base?.unit(stack2.directory) !== void 0 || base?.folder(stack2.directory).declaresAnything === true;
    return { head: now, removed: [...left.values()].filter((stack2) => isGone(stack2) && hadObjects(stack2)) };
  });
  hasSameState(old, stack2) {
    const keyIn = (survey, one3) => survey && stateIn(survey.tree, one3, readSources(survey.tree, one3))?.key;
    const key = keyIn(this.base, old);
    return key !== void 0 && key === keyIn(this.head, stack2);
  }
  /** Most of the old folder's configuration, by length, stands line for line in the new one. */
  hasSameFiles(old, stack2) {
    const linesIn = (survey, directory) => (survey?.tree.list(directory) ?? []).filter((name2) => MODULE_FILE.test(name2) || name2 === UNIT_FILE).flatMap((name2) => survey?.tree.read(join(directory, name2))?.split("\n") ?? []).map((line) => line.replaceAll("../", "").trim()).filter((line) => line.length > 2);
    const [before, after] = [linesIn(this.base, old.directory), new Set(linesIn(this.head, stack2.directory))];
    const kept = before.filter((line) => after.has(line) || /^(?:key|path|prefix)\s*=/.test(line));
    return before.length > 0 && kept.length >= 0.9 * before.length;
  }
  /** Stacks that were there before and are now set up differently. */
  resettled() {
    if ((0, import_node_util2.isDeepStrictEqual)(this.settings.base?.stacks, this.settings.head.stacks)) return [];
    return this.stacks().filter((stack2) => stack2.before && !(0, import_node_util2.isDeepStrictEqual)(settingsOf(stack2.before), settingsOf(stack2)));
  }
  /** The stacks that the change affects, each with its reason. Without a base, that is all of them. */
  affected(options) {
    const stacks = this.stacks().map((stack2) => withOptions(stack2, options));
    const { base } = this;
    if (!base) return stacks.map((stack2) => ({ ...stack2, reason: "there is no base commit to compare with" }));
    const impact = new Impact(this.changed, [this.head, base], stacks);
    const resettled = new Set(this.resettled().map((stack2) => stack2.name));
    const reasons = /* @__PURE__ */ new Map();
    for (const stack2 of stacks) {
      const reason = !stack2.before ? "it is new" : resettled.has(stack2.name) ? "its settings changed" : impact.reasonFor(this.head, stack2) ?? impact.reasonFor(base, stack2.before);
      if (reason) reasons.set(stack2, reason);
    }
    addDependents(reasons, stacks, this.head);
    return stacks.filter((stack2) => reasons.has(stack2)).map((stack2) => ({ ...stack2, reason: reasons.get(stack2) }));
  }
};

// src/collect/change.ts
function gateChanges({ revisions, settings, selection, workflow }) {
  const { file } = settings;
  const runsReview = (path18) => workflow ? path18 === workflow : /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path18) && (revisions.base?.tree.read(path18)?.includes("planward") ?? false);
  return [
    ...settings.policyChanged ? [{ kind: "policy", name: file, file }] : [],
    ...(changedFiles(revisions).includes(file) ? selection.inventory.resettled() : []).map(({ name: name2 }) => ({
      kind: "stack",
      name: name2,
      file
    })),
    ...changedFiles(revisions).filter(runsReview).map((path18) => ({ kind: "workflow", name: path18, file: path18 }))
  ];
}
function bystanders({ revisions, selection, options }) {
  const { stacks, inventory } = selection;
  if (!revisions.repository || !stacks.some((stack2) => !stack2.planFile)) return [];
  const reviewed = new Set(stacks.map((stack2) => stack2.name));
  const others = inventory.stacks().filter((stack2) => !reviewed.has(stack2.name));
  return others.map((stack2) => options["working-directory"].length === 0 ? withOptions(stack2, options) : stack2).map((stack2) => {
    const state = stateIn(revisions.head, stack2, readSources(revisions.head, stack2));
    return state && { name: stack2.name, key: state.key };
  }).filter(isDefined);
}
function describeChange(context) {
  const { revisions, settings, selection } = context;
  const removedStacks = selection.removed.map((stack2) => {
    const declared = revisions.base ? [...readSources(revisions.base.tree, stack2).configuration.root.source.declared.keys()] : [];
    const { name: name2, directory } = stack2;
    return {
      name: name2,
      directory,
      isDeleted: !couldBeStack(revisions.head, directory),
      declared: declared.filter((block) => !block.startsWith("data."))
    };
  });
  return {
    commit: revisions.commit,
    base: revisions.base?.commit,
    bystanders: bystanders(context),
    removedStacks,
    gate: gateChanges(context),
    limits: settings.limits
  };
}

// src/collect/collect.ts
var import_node_fs13 = __toESM2(require("node:fs"));
var import_node_os3 = require("node:os");
var import_consumers = require("node:stream/consumers");

// node_modules/yocto-queue/index.js
var Node2 = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node2(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run4 = async (function_, resolve, arguments_2) => {
    const result = (async () => function_(...arguments_2))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_2) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run4.bind(void 0, function_, resolve, arguments_2));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_2) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_2);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index2) => {
            const promise = generator(function_, value, index2);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/collect/collect.ts
init_collections();
init_errors();
init_prose();
init_text();

// src/plan/conceal.ts
init_collections();
init_prose();
init_json();

// src/plan/secrets.ts
init_collections();
init_errors();
init_text();
init_json();

// src/plan/secret-names.ts
var SECRET_WORD = String.raw`(?:passw(?:or)?d|passphrase|pwd|secret|token|credentials?|authorization|(?:api|access|private|secret|signing|licen[cs]e|account|master|shared|auth)[_-]?key|connection[_-]?string|conn[_-]?str)`;
var SECRET_NAME = new RegExp(SECRET_WORD, "i");
var ABOUT_A_SECRET = /(?:[_.-](?:ids?|arns?|names?|version|length|type|url|uri|endpoint|path|file|ref|enabled|required|validity|units?|ttl|days|policy|algorithm|mode|source|format|prefix|status)|(?:Ids?|Arns?|Name|Ref|Type|Url|Path)|^http_tokens|secretsmanager.*|:.*)$/;
function isSecretName(name2) {
  return SECRET_NAME.test(name2) && !ABOUT_A_SECRET.test(name2);
}
function isSetting(value) {
  return /^(?:true|false|none|null|yes|no|on|off|enabled?|disabled?|required|optional|default|arn:aws\S*)$/i.test(value);
}
var TOKENS = [
  /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[^]*?(?:-----END [A-Z ]*-----|$)/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(?:live|test)_|sk-ant-|sk-proj-|hv[sb]\.|npm_|dop_v1_)[\w-]{16,}/,
  /\bAIza[\w-]{35}/,
  /\b\w{14}\.atlasv1\.[\w-]{20,}/,
  /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]*/,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/
];
var TOKEN = new RegExp(TOKENS.map((pattern) => pattern.source).join("|"), "g");
var IN_ADDRESS_OR_HEADER = /(:\/\/[^\s:/@]{0,200}:)([^\s/@]{1,500})(?=@)|(\b(?:Bearer|Basic) |[?&](?:sig|X-Amz-Signature)=)([\w.~+/=%-]{12,})/g;
var ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_WORD}[\w.-]{0,60})(\\?["']?[ \t]{0,40}(?:=|: |:(?=\\?["']))[ \t]{0,40})(\\?"[^"\n]+"|'[^'\n]+'|[^\s"';&,]+)`,
  "gi"
);
function hideTokens(text2, hide2) {
  return text2.replace(TOKEN, hide2);
}
function hidePatterns(text2, hide2) {
  return hideTokens(text2, hide2).replace(IN_ADDRESS_OR_HEADER, (_, user, password, scheme, token) => (user ?? scheme) + hide2(password ?? token)).replace(ASSIGNMENT, (whole, name2, sign, value) => isSecretName(name2) && !isSetting(value) ? name2 + sign + hide2(value) : whole);
}

// src/plan/secret-set.ts
var import_node_crypto2 = require("node:crypto");
init_collections();
var SHORTEST_IN_TEXT = 4;
var SHORTEST_IN_WORD = 8;
var TABLE_MASK = 65535;
function hashAt(text2, at) {
  const mixed = text2.charCodeAt(at) * 29791 + text2.charCodeAt(at + 1) * 961 + text2.charCodeAt(at + 2) * 31 + text2.charCodeAt(at + 3);
  return mixed & TABLE_MASK;
}
function base64Forms(secret) {
  const bytes = Buffer.from(secret);
  const inside = [0, 1, 2].map((skip) => bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3).toString("base64"));
  return [bytes.toString("base64"), ...inside.flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")])];
}
function escapedForms(secret) {
  if (/^[\w.-]*$/.test(secret)) return [];
  const json = (text2) => JSON.stringify(text2).slice(1, -1);
  const goJson = json(secret).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  const percent = new URLSearchParams({ "": secret }).toString().slice(1).replaceAll("*", "%2A").replaceAll("%7E", "~");
  const lines2 = secret.includes("\n") ? secret.split("\n").map((line) => line.trim()) : [];
  return [
    json(secret),
    goJson,
    json(goJson),
    percent,
    percent.replaceAll("+", "%20"),
    secret.replaceAll("'", "''"),
    secret.trim(),
    ...lines2
  ];
}
function digests(secret) {
  return ["md5", "sha1", "sha256", "sha512"].flatMap((algorithm) => {
    const digest = (0, import_node_crypto2.createHash)(algorithm).update(secret).digest();
    return [digest.toString("hex"), digest.toString("base64")];
  });
}
function standsAlone(text2, start2, end) {
  return !/[a-z\d]/i.test(text2.charAt(start2 - 1) + text2.charAt(end));
}
var SecretSet = class {
  values = /* @__PURE__ */ new Set();
  forms = /* @__PURE__ */ new Set();
  lengthsByHash = /* @__PURE__ */ new Map();
  starts = new Uint8Array(TABLE_MASK + 1);
  // Indexing waits for the first text, and digests for the first text that could hold one: most runs need neither.
  unindexed = [];
  undigested = [];
  add(secret) {
    if (secret === "" || this.values.has(secret)) return;
    this.values.add(secret);
    if (secret.length >= SHORTEST_IN_TEXT) this.unindexed.push(secret);
  }
  index(form) {
    if (this.forms.has(form)) return;
    this.forms.add(form);
    const hash = hashAt(form, 0);
    this.starts[hash] = 1;
    if (!this.lengthsByHash.get(hash)?.includes(form.length)) addTo(this.lengthsByHash, hash, form.length);
  }
  catchUp(text2) {
    for (const secret of this.unindexed) {
      this.index(secret);
      const forms = [...escapedForms(secret), ...base64Forms(secret), Buffer.from(secret).toString("hex")];
      for (const form of forms) if (form.length >= SHORTEST_IN_WORD) this.index(form);
      this.undigested.push(secret);
    }
    this.unindexed = [];
    if (this.undigested.length === 0 || !/[\da-f]{32}|[\w+/]{22}=/.test(text2)) return;
    for (const secret of this.undigested) for (const digest of digests(secret)) this.index(digest);
    this.undigested = [];
  }
  endOfSecretAt(text2, at) {
    const hash = hashAt(text2, at);
    let longest = 0;
    if (this.starts[hash] === 0) return longest;
    for (const length of this.lengthsByHash.get(hash) ?? []) {
      const end = at + length;
      if (end <= longest || end > text2.length || !this.forms.has(text2.slice(at, end))) continue;
      if (length >= SHORTEST_IN_WORD || standsAlone(text2, at, end)) longest = end;
    }
    return longest;
  }
  replace(text2, hide2) {
    if (this.values.has(text2)) return hide2(text2);
    if (this.values.size === 0) return text2;
    this.catchUp(text2);
    let result = "";
    let done = 0;
    for (let at = 0; at <= text2.length - SHORTEST_IN_TEXT; at++) {
      const end = this.endOfSecretAt(text2, at);
      if (end <= done) continue;
      if (at >= done) result += text2.slice(done, at) + hide2(text2.slice(at, end));
      done = end;
    }
    return result + text2.slice(done);
  }
};

// src/plan/secrets.ts
var MAX_VALUE_DEPTH = 200;
var SENSITIVE = "(sensitive value)";
var DIGEST_NAME = /md5|sha\d|hash|digest|checksum|etag/;
var SHORTEST_WORTH_HIDING = 8;
function refuseDeepNesting(depth) {
  if (depth > MAX_VALUE_DEPTH) throw new ReviewError(`A value in the plan is nested deeper than the limit of ${MAX_VALUE_DEPTH} levels.`);
}
var Secrets = class {
  all = new SecretSet();
  /** What people declared secret, as opposed to what a provider marks whatever it holds, such as any SSM parameter. */
  declared = new SecretSet();
  secretNames = /* @__PURE__ */ new Map();
  declare(value) {
    this.addWhole(value, 0, true);
  }
  learnFromEnvironment(environment) {
    for (const [name2, value = ""] of Object.entries(environment)) {
      const isPlace = name2 === "PWD" || name2 === "OLDPWD" || /(?:_FILE|_CREDENTIALS)$/.test(name2) && /^(?:\/|\w:\\)/.test(value);
      if (!isPlace && value.length >= 4 && !isSetting(value) && isSecretName(name2.toLowerCase())) this.declare(value);
    }
  }
  learnFromPlan(plan) {
    for (const change of plan.changes) this.learnFromChange(change);
    for (const change of plan.drift) this.learnFromChange(change);
    for (const [name2, output] of plan.outputs) this.learnFromChange(this.hasSecretName(name2) ? { ...output, beforeMask: true } : output);
    for (const object of plan.state) if (!plan.byAddress.has(object.address)) this.learn(object.values, object.mask, void 0, 0);
    for (const output of Object.values(plan.priorOutputs ?? {})) if (output.sensitive) this.addWhole(output.value, 0, false);
    for (const [name2, value] of Object.entries(plan.variables))
      this.learnFromVariable(name2, value, plan.configuration?.variables?.[name2]?.sensitive);
    this.learnFromConfiguration(plan.configuration);
  }
  learnFromVariable(name2, value, sensitive) {
    if (sensitive) this.declare(value);
    else this.learn({ [name2]: value }, void 0, void 0, 0);
  }
  /** A mark on either side covers both: dropping `sensitive()` does not make the value public. */
  learnFromChange({ before, after, beforeMask, afterMask }) {
    this.learn(before, beforeMask, afterMask, 0);
    this.learn(after, beforeMask, afterMask, 0);
    if (!isObject(before) || !marksAnything(beforeMask)) return;
    for (const name2 in before) {
      const value = before[name2];
      if (typeof value !== "string" || value.length < 24) continue;
      if (DIGEST_NAME.test(name2) || name2 === "id" && /^[\da-f]{32,}$/.test(value)) this.all.add(value);
    }
  }
  learnFromConfiguration(module2, inputs) {
    for (const [name2, variable] of Object.entries(module2?.variables ?? {})) {
      this.learnFromVariable(name2, variable.default, variable.sensitive || variable.ephemeral);
      this.learnFromVariable(name2, child(inputs?.[name2], "constant_value"), variable.sensitive);
    }
    for (const output of Object.values(module2?.outputs ?? {})) if (output.sensitive) this.declare(output.expression?.constant_value);
    for (const call2 of Object.values(module2?.module_calls ?? {})) this.learnFromConfiguration(call2.module, call2.expressions);
  }
  hasSecretName(name2) {
    return this.secretNames.get(name2) ?? cached(this.secretNames, name2, () => isSecretName(name2));
  }
  /** Whether an entry of an object is a secret by its name, or by the name beside it in a list of environment variables. */
  isSecretEntry(object, name2) {
    const value = object[name2];
    if (typeof value !== "string" || value === "") return false;
    const label = name2 === "value" || name2 === "Value" ? object.name ?? object.Name ?? object.key : name2;
    return typeof label === "string" && this.hasSecretName(label) && !isSetting(value);
  }
  learn(value, mask, otherMask, depth) {
    if (mask === true || otherMask === true) return this.addWhole(value, depth, false);
    if (typeof value !== "object" || value === null) return;
    refuseDeepNesting(depth);
    const entries = value;
    for (const name2 in entries) {
      const item2 = entries[name2];
      if (item2 === null || item2 === "" || typeof item2 === "boolean") continue;
      if (typeof item2 === "string" && this.isSecretEntry(entries, name2)) this.all.add(item2);
      this.learn(item2, mask && childMask(mask, name2), otherMask && childMask(otherMask, name2), depth + 1);
    }
  }
  addWhole(value, depth, declared, shortest = 1) {
    refuseDeepNesting(depth);
    if (typeof value === "object" && value !== null) {
      for (const item2 of Object.values(value)) this.addWhole(item2, depth + 1, declared, shortest);
    } else if (typeof value === "string" || typeof value === "number" && String(value).length >= 4) {
      const text2 = String(value).replace(EXACT_NUMBER, "");
      if (text2.length < shortest) return;
      this.all.add(text2);
      if (declared && text2.length >= SHORTEST_WORTH_HIDING) this.declared.add(text2);
      this.addWhole(embeddedJson(text2), depth + 1, declared, SHORTEST_WORTH_HIDING);
    }
  }
  scrub(text2, hide2 = () => SENSITIVE) {
    return hidePatterns(this.all.replace(text2, hide2), hide2);
  }
  /** An instance key is changed only for a declared secret, since approvals and fixes need it exact. */
  scrubKey(key) {
    const hide2 = (secret) => `(sensitive ${sha256(secret).slice(0, 4)})`;
    return key.length < SHORTEST_WORTH_HIDING ? key : hideTokens(this.declared.replace(key, hide2), hide2);
  }
};

// src/plan/conceal.ts
var SECRET = "\uE001";
var WITHHELD = "\uE002";
var END = "\uE003";
var UNKNOWN = "\uE004";
var ENCODED = "\uE005";
var MARKER = /([\ue001\ue002])\d+\ue003/g;
var WHOLE_MARKER = /^[\ue001\ue002]\d+\ue003$/;
var LONGEST_LINE = 500;
function spellText(text2) {
  return shorten(oneLine(text2.replace(MARKER, (_, kind) => kind === SECRET ? SENSITIVE : "(hidden)")), LONGEST_LINE);
}
function spell(value) {
  if (value === UNKNOWN) return "(known after apply)";
  if (typeof value === "string") {
    if (value.startsWith(EXACT_NUMBER)) return spellText(value.slice(1));
    return spellText(WHOLE_MARKER.test(value) ? value : JSON.stringify(value));
  }
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (!isObject(value)) return String(value ?? null);
  if (ENCODED in value) return `jsonencode(${spell(value[ENCODED])})`;
  const entries = Object.entries(value).map(([key, item2]) => `${spellKey(key)} = ${spell(item2)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}
function spellKey(key) {
  return /^[\w-]+$/.test(key) ? key : spell(key);
}
var Concealer = class {
  constructor(secrets, showValues) {
    this.secrets = secrets;
    this.showValues = showValues;
  }
  secrets;
  showValues;
  numbers = /* @__PURE__ */ new Map();
  marker(kind, value) {
    return `${kind}${cached(this.numbers, JSON.stringify(value), () => this.numbers.size)}${END}`;
  }
  hide = (secret) => this.marker(SECRET, secret);
  conceal(value, masks, unknown, depth) {
    refuseDeepNesting(depth);
    if (unknown === true) return UNKNOWN;
    if (masks.includes(true) && value !== void 0 && value !== null) return this.hide(value);
    const inner = (item2, step) => this.conceal(
      item2,
      masks.map((mask) => childMask(mask, step)),
      childMask(unknown, step),
      depth + 1
    );
    if (Array.isArray(value)) return value.map((item2, index2) => inner(item2, index2) ?? null);
    if (isObject(value)) {
      const concealed = /* @__PURE__ */ Object.create(null);
      for (const name2 of Object.keys(isObject(unknown) ? { ...unknown, ...value } : value)) {
        const key = depth === 0 ? name2 : this.secrets.scrub(name2, this.hide);
        concealed[key] = this.secrets.isSecretEntry(value, name2) ? this.hide(value[name2] ?? null) : inner(value[name2], name2);
      }
      return concealed;
    }
    if (value === void 0 || value === null || value === "") return value;
    if (!this.showValues) return this.marker(WITHHELD, value);
    if (typeof value === "boolean") return value;
    const text2 = String(value);
    const scrubbed = this.secrets.scrub(text2, this.hide);
    const document2 = WHOLE_MARKER.test(scrubbed) ? void 0 : embeddedJson(text2);
    if (document2) return { [ENCODED]: this.conceal(document2, [], void 0, depth + 1) };
    return scrubbed === text2 ? value : scrubbed;
  }
  /** `depth` is 0 only for a resource's own attributes. */
  side(change, side, path18 = [], depth = path18.length) {
    const [parent, name2] = [valueAt(change[side], path18.slice(0, -1)), path18.at(-1)];
    const value = valueAt(change[side], path18);
    if (isObject(parent) && typeof name2 === "string" && this.secrets.isSecretEntry(parent, name2)) return this.hide(value ?? null);
    const masks = [maskAt(change.beforeMask, path18), maskAt(change.afterMask, path18)];
    return this.conceal(value, masks, side === "after" ? maskAt(change.unknown, path18) : void 0, depth);
  }
  /** A concealed value for a sentence, or undefined where values are not shown. */
  inSentence(concealed) {
    return this.showValues ? shorten(spell(concealed), 120) : void 0;
  }
  /** Map keys can be secrets, so a path ends at its first masked step. */
  safePath(change, path18) {
    const masked = path18.findIndex(
      (_, index2) => [change.beforeMask, change.afterMask].some((mask) => maskAt(mask, path18.slice(0, index2 + 1)) === true)
    );
    return masked < 0 ? path18 : path18.slice(0, masked + 1);
  }
  showPath(path18) {
    return formatPath(path18.map((step, index2) => index2 > 0 && typeof step === "string" ? spellText(this.secrets.scrub(step)) : step));
  }
};

// src/collect/collect.ts
init_read();

// src/collect/analysis.ts
init_collections();

// src/moves/consequences.ts
init_collections();
init_json();

// src/plan/plan.ts
init_address();
init_json();
function destroys(change) {
  return change.action === "delete" || change.action === "replace";
}
function stepsOf(change) {
  return [...change.module.steps, { block: change.block, key: change.key }];
}
function blockAddress(change) {
  return change.module.path + change.block;
}
function isUnknown(change, attribute) {
  return marksAnything(child(change.unknown, attribute));
}

// src/moves/agreement.ts
init_json();

// src/plan/meaning.ts
init_json();
function meaningInDocument(value) {
  if (Array.isArray(value) && value.length === 1) return meaningInDocument(value[0]);
  return value === false || value === 0 ? String(value) : spell2(value, meaningInDocument);
}
function spell2(value, inner) {
  if (typeof value === "string") {
    const document2 = embeddedJson(value);
    return document2 ? meaningInDocument(document2) : value;
  }
  if (!value) return "";
  if (typeof value !== "object") return String(value);
  const parts2 = Array.isArray(value) ? value.map(inner) : Object.entries(value).map(([key, item2]) => {
    const text2 = inner(item2);
    return text2 && `${key}=${text2}`;
  });
  const kept = parts2.filter(Boolean).sort();
  return kept.length === 0 ? "" : `(${kept.map((part) => `${part.length}:${part}`).join("")})`;
}
function meaningOf(value) {
  return spell2(value, meaningOf);
}
function sameMeaning(a, b) {
  return a === b || meaningOf(a) === meaningOf(b);
}

// src/moves/spelling.ts
var import_node_crypto3 = require("node:crypto");
var PROTOCOLS = new Map(Object.entries({ "6": "tcp", "17": "udp", "1": "icmp", "58": "icmpv6", "-1": "all" }));
var QUALIFIED = /^(?:arn:|https:\/\/www\.googleapis\.com\/|projects\/|\/subscriptions\/|\/hostedzone\/)/;
function plain(text2, attribute) {
  const lower = text2.trim().toLowerCase();
  if (attribute === "location") return lower.replaceAll(" ", "");
  if (attribute.endsWith("protocol")) return PROTOCOLS.get(lower) ?? lower;
  return (lower.endsWith(".") ? lower.slice(0, -1) : lower).replace("\\052", "*");
}
function endsWithName(qualified, name2) {
  return QUALIFIED.test(qualified) && qualified.endsWith(name2) && ":/".includes(qualified.charAt(qualified.length - name2.length - 1));
}
function sameText(old, wanted, attribute, isName) {
  if (old === wanted) return true;
  const [a, b] = [plain(old, attribute), plain(wanted, attribute)];
  if (a === b) return !isName || attribute.endsWith("protocol") || old === old.toLowerCase() && /\.\w/.test(old) && !old.includes("/");
  if (endsWithName(a, b) || endsWithName(b, a)) return true;
  if (/^[\da-f]{40}$/.test(old)) return (0, import_node_crypto3.createHash)("sha1").update(wanted).digest("hex") === old;
  return /^\s*[{[]/.test(old) && meaningOf(old) === meaningOf(wanted);
}
function hashKey(value, facet) {
  if (typeof value !== "string" || /^\s*[{[]/.test(value)) return meaningOf(value).toLowerCase();
  const text2 = plain(value, facet.attribute);
  return QUALIFIED.test(text2) ? text2.slice(Math.max(text2.lastIndexOf("/"), text2.lastIndexOf(":")) + 1) : text2;
}
function containsPiece(text2, part) {
  for (let at = text2.indexOf(part); at >= 0 && part !== ""; at = text2.indexOf(part, at + 1)) {
    if (!/[a-z\d]/i.test(text2.charAt(at - 1) + text2.charAt(at + part.length))) return true;
  }
  return false;
}
function isRewording(old, wanted) {
  const words2 = (value) => typeof value === "string" ? value.toLowerCase().match(/[\p{L}\d]+/gu) ?? [] : [];
  if ([old, wanted].some((value) => typeof value === "object" && value !== null)) return false;
  const [shorter = [], longer = []] = [words2(old), words2(wanted)].sort((a, b) => a.length - b.length);
  const added = longer.filter((word2) => !shorter.includes(word2));
  return shorter.every((word2) => longer.includes(word2)) && !added.some((word2) => /\d|^(?:new|next|old|green|blue|rotated|replacement)$/.test(word2));
}

// src/moves/agreement.ts
var ORDER = ["differs", "pending", "same", "silent"];
var MOST_MATCHED_ITEMS = 100;
function worst(agreements) {
  return ORDER.find((agreement) => agreements.includes(agreement)) ?? "silent";
}
function predict(wanted, pairing) {
  const value = opened(wanted);
  if (Array.isArray(value)) return value.map((item2) => predict(item2, pairing));
  if (isValueObject(value)) return Object.fromEntries(Object.entries(value).map(([name2, item2]) => [name2, predict(item2, pairing)]));
  if (!(value instanceof Unknown)) return value;
  if (value.encodes !== void 0) {
    const document2 = predict(value.encodes, pairing);
    return isKnown(document2) ? JSON.stringify(document2) : value;
  }
  const fill = (part) => {
    if (typeof part === "string") return part;
    const known = part.path.length > 0 ? valueAt(pairing.stateOf(part.change), part.path) : void 0;
    return known === void 0 ? Unknown.at(part) : fromJson(known);
  };
  return value.exact ? fill(value.exact) : value.parts ? concatenate(value.parts.map(fill)) : value;
}
function agreeByReferences(old, wanted, pairing) {
  const references = pairing.wants.head.waitsFor(wanted).filter(({ change }) => change.managed);
  const agreements = references.map(({ change, path: path18 }) => {
    const state = pairing.stateOf(change);
    if (!state) return "pending";
    const held = pairing.heldIn(old, change.type, path18);
    return held.some((object) => object.before === state) ? "same" : held.length > 0 ? "differs" : "silent";
  });
  return agreements.includes("same") && !wanted.parts ? worst(agreements.filter((agreement) => agreement !== "differs")) : worst(agreements);
}
function agreeLists(old, wanted, name2, pairing) {
  if (isKnown(wanted) && meaningOf(old) === meaningOf(wanted)) return "same";
  if (old.length !== wanted.length || old.length > MOST_MATCHED_ITEMS) return "differs";
  const free = [...old];
  return worst(
    wanted.map((item2) => {
      const agreements = free.map((candidate) => agree(candidate, item2, name2, pairing));
      const best = ["same", "pending", "silent"].find((agreement) => agreements.includes(agreement));
      if (best === "same") free.splice(agreements.indexOf(best), 1);
      return best ?? "differs";
    })
  );
}
function agree(old, wanted, name2, pairing, isName = false) {
  if (wanted instanceof Unknown) {
    const document2 = wanted.encodes !== void 0 && typeof old === "string" ? embeddedJson(old) : void 0;
    const byParts = document2 && agree(document2, predict(wanted.encodes ?? null, pairing), name2, pairing);
    return byParts && byParts !== "differs" ? byParts : worst([agreeByReferences(old, wanted, pairing), byParts === "differs" ? byParts : "silent"]);
  }
  if (wanted === null || wanted === "") return "silent";
  if (typeof wanted !== "object") {
    if (Array.isArray(old)) return old.length === 1 ? agree(old[0], wanted, name2, pairing) : "differs";
    if (!old && !wanted) return old === wanted ? "same" : "silent";
    return typeof old !== "object" && old !== void 0 && sameText(String(old), String(wanted), name2, isName) ? "same" : "differs";
  }
  if (Array.isArray(wanted)) {
    if (wanted.length === 0) return isEmpty(old) ? "silent" : "differs";
    return agreeLists(Array.isArray(old) ? old : isEmpty(old) ? [] : [old ?? null], wanted, name2, pairing);
  }
  const object = Array.isArray(old) && old.length === 1 ? old[0] : old;
  if (!isObject(object) && !isEmpty(object)) return "differs";
  return worst(Object.entries(wanted).map(([key, item2]) => agree(isObject(object) ? object[key] : void 0, item2, key, pairing)));
}

// src/moves/pairing.ts
init_collections();
init_json();

// src/moves/roles.ts
init_collections();
var NAME = /^(?:name|identifier|filename|username|login|fqdn|slug|domain_name|family|title)$/;
var PREFIX = /(?:^|_)(?:name|bucket|identifier|id)_prefix$/;
var LOCATOR = /^(?:(?:destination_|ipv6_|ip_)*cidr(?:_block|_ipv[46]|_range)?|address_(?:prefix(?:es)?|space)|dest_range|(?:from_|to_|listener_|frontend_)?port(?:_range)?|(?:private|public)_ip|ip_address|rule_number|device_name|prefix|path_part|public_key)$/;
var TRIGGER = /^(?:keepers|triggers|triggers_replace)$/;
var PLACE = /^(?:region|location|zone|availability_zone(?:_id)?|datacenter|project(?:_id)?|namespace|resource_group(?:_name|_id)?|(?:vpc|zone|hosted_zone|account|subscription|org|organization|rest_api|api|user_pool|catalog|parent|compartment)_id|event_bus_name|organization|parent|network|egress|direction)$/;
var LINK = /_(?:ids?|arns?|names?|identifier|url|uri|email|self_link|address(?:es)?)$|policy|principal|cidr|(?:^|_)(?:arn|roles?|users?|groups?|members?|owners?|subjects?|grantee|email|endpoint|url|host(?:name)?|domain|bucket|repository|cluster|instance|database|schema|table|topic|queue|service|subnets?|subnetwork|source|destination|targets?|ingress|scope|key|path|protocol|method|priority|condition|resources?|source_ranges)$|^(?:type|egress_rules?)$/;
var LABEL = /^(?:description|comment|display_name|friendly_name|alias|label|input)$/;
var COSMETIC = /^(?:tags|labels|annotations|metadata|manifest|sku(?:_name)?|plan|retention.*|ttl)$|(?:^|_)(?:size|class|tier|capacity|version|timeout|window|mode|(?:instance|machine|node|volume|storage)_type|replication_type)$/;
var IGNORED = /^(?:id|timeouts|tags_all|effective_labels|terraform_labels|effective_annotations)$/;
var NESTED2 = {
  tags: [[["Name"], "label"]],
  metadata: [
    [[0, "name"], "name"],
    [[0, "namespace"], "place"],
    [[0, "generate_name"], "prefix"]
  ],
  manifest: [
    [["metadata", "name"], "name"],
    [["metadata", "namespace"], "place"],
    [["kind"], "place"]
  ]
};
function isGenerator(type) {
  return /^(?:random|tls)_/.test(type);
}
function roleOf(type, attribute) {
  const names = knowledgeOf(type)?.names;
  if (attribute in NESTED2) return "cosmetic";
  if (names?.includes(attribute)) return "name";
  if (PREFIX.test(attribute)) return "prefix";
  if (PLACE.test(attribute)) return "place";
  if (LOCATOR.test(attribute) || !names && TRIGGER.test(attribute)) return "locator";
  const ownWord = /^(\w+)_(?:name|identifier)$/.exec(attribute)?.[1];
  if (!names && (NAME.test(attribute) || ownWord && type.endsWith(`_${ownWord}`))) return "name";
  if (LABEL.test(attribute)) return "label";
  if (COSMETIC.test(attribute)) return "cosmetic";
  return LINK.test(attribute) && !/^(?:image|ami)_id$/.test(attribute) ? "link" : "setting";
}
var facetsByType = /* @__PURE__ */ new Map();
function makeFacets(type, attribute) {
  if (IGNORED.test(attribute)) return [];
  const nested = (Object.hasOwn(NESTED2, attribute) ? NESTED2[attribute] ?? [] : []).map(([inner, role]) => {
    const path18 = [attribute, ...inner];
    return { title: path18.filter((step) => step !== 0).join("."), attribute, path: path18, role };
  });
  return [{ title: attribute, attribute, path: [attribute], role: roleOf(type, attribute) }, ...nested];
}
function facetsOfType(type) {
  const facets = cached(facetsByType, type, () => /* @__PURE__ */ new Map());
  return (attribute) => facets.get(attribute) ?? cached(facets, attribute, () => makeFacets(type, attribute));
}
function familyOf(type) {
  return type === "null_resource" ? "terraform_data" : type;
}

// src/moves/wanted.ts
init_collections();
init_json();
var COMPUTED = new Unknown();
function withUnknownParts(after, mask, unknown) {
  if (mask === true) return unknown;
  if (!marksAnything(mask)) return fromJson(after);
  const part = (step) => withUnknownParts(child(after, step), childMask(mask, step), unknown);
  if (Array.isArray(after)) return after.map((_, index2) => part(index2));
  return Object.fromEntries(
    Object.keys({ ...isObject(mask) ? mask : {}, ...isObject(after) ? after : {} }).map((name2) => [name2, part(name2)])
  );
}
var Wants = class {
  constructor(head) {
    this.head = head;
  }
  head;
  byChange = /* @__PURE__ */ new Map();
  attribute(change, name2) {
    const mask = child(change.unknown, name2);
    if (!marksAnything(mask)) return fromJson(change.after?.[name2]);
    const written = this.head.argument(change.module, change, name2);
    if (written === void 0) return withUnknownParts(change.after?.[name2], mask, COMPUTED);
    const references = referencesIn(written);
    if (references.length > 0 && (mask === true || !(written instanceof Unknown))) return written;
    return withUnknownParts(change.after?.[name2], mask, new Unknown(references));
  }
  of(change) {
    return this.byChange.get(change) ?? cached(this.byChange, change, () => this.read(change));
  }
  read(change) {
    const wants = [];
    const facetsOf = facetsOfType(change.type);
    const unknown = isObject(change.unknown) ? change.unknown : {};
    const add = (name2, value, isPlain) => {
      for (const facet of facetsOf(name2)) {
        const inner = facet.path.length === 1 ? value : facet.path.slice(1).reduce(member, value);
        if (inner !== FAILED) wants.push({ facet, value: inner, isPlain });
      }
    };
    for (const name2 in change.after) if (!marksAnything(unknown[name2])) add(name2, fromJson(change.after[name2]), true);
    const block = this.head.scope(change.module)?.module.source.declared.get(change.block);
    for (const name2 in unknown) {
      const isComputed = unknown[name2] === true && !block?.attributes.has(name2) && !block?.blocks.length;
      if (!isComputed && marksAnything(unknown[name2])) add(name2, this.attribute(change, name2), false);
    }
    return wants;
  }
};

// src/moves/pairing.ts
var HANDLES = [["id"], ["arn"], ["name"], ["self_link"]];
var MOST_SCANNED = 256;
function leavesOf(value) {
  return (typeof value === "number" ? [String(value)] : stringsIn(value)).flatMap((text2) => {
    const document2 = embeddedJson(text2);
    return document2 ? stringsIn(document2) : [text2];
  });
}
var Pairing = class {
  constructor(input) {
    this.input = input;
    this.wants = new Wants(input.head);
    const vanished = new Set(input.plan.drift.filter((change) => change.action === "delete").map((change) => change.address));
    for (const change of input.plan.changes) {
      if (!change.managed || change.deposed || input.excluded.has(change)) continue;
      if (change.action === "delete" && change.before) this.olds.add(change);
      if (change.action === "create" && !vanished.has(change.address)) this.news.add(change);
    }
  }
  input;
  olds = /* @__PURE__ */ new Set();
  news = /* @__PURE__ */ new Set();
  byNew = /* @__PURE__ */ new Map();
  wants;
  /** Every object in the state, also those that stay. */
  existing = once(
    () => groupBy(this.input.plan.changes, (change) => change.managed && change.before && !change.deposed ? familyOf(change.type) : void 0)
  );
  valueIndexes = /* @__PURE__ */ new Map();
  add(pair) {
    this.olds.delete(pair.old);
    this.news.delete(pair.next);
    this.byNew.set(pair.next, pair);
  }
  /** The state that a planned object would have once the moves are made. */
  stateOf(change) {
    return change.before ?? this.byNew.get(change)?.old.before;
  }
  valueIndex(family, path18) {
    return cached(this.valueIndexes, `${family} ${path18.join(".")}`, () => {
      const index2 = /* @__PURE__ */ new Map();
      for (const object of this.existing().get(family) ?? []) {
        const value = valueAt(object.before, path18);
        if (typeof value === "string" && value !== "" || typeof value === "number") addTo(index2, String(value), object);
      }
      return index2;
    });
  }
  /** The existing objects of a type whose value at `path` is found in `value`. */
  heldIn(value, type, path18) {
    const leaves = leavesOf(value);
    const held = (path18.length > 0 ? [path18] : HANDLES).flatMap((handle2) => {
      const index2 = this.valueIndex(familyOf(type), handle2);
      const pieces = leaves.flatMap((leaf) => {
        if (index2.has(leaf)) return [leaf];
        if (index2.size > MOST_SCANNED) return [leaf.replace(/[:/]\*$/, ""), ...leaf.split(/[^\w-]+/)];
        const found = [...index2.keys()].filter((known) => known.length >= 3 && containsPiece(leaf, known));
        return found.filter((known) => !found.some((longer) => longer !== known && longer.includes(known)));
      });
      return pieces.flatMap((piece) => index2.get(piece)?.slice(0, MOST_SCANNED) ?? []);
    });
    return [...new Set(held)];
  }
};

// src/moves/consequences.ts
function wantedAt(change, path18, pairing) {
  const whole = pairing.wants.attribute(change, String(path18[0]));
  return path18.slice(1).reduce((value, step) => typeof step === "number" || member(value, step) === FAILED ? value : member(value, step), whole);
}
var Causes = class {
  constructor(plan, pairing) {
    this.plan = plan;
    this.pairing = pairing;
  }
  plan;
  pairing;
  byHandle;
  /** The destroyed objects whose id, ARN or name a value holds. */
  destroyedIn(change, path18) {
    if (!this.byHandle) {
      this.byHandle = /* @__PURE__ */ new Map();
      for (const other of this.plan.changes) {
        if (!destroys(other) || other.deposed) continue;
        const handles = unique(HANDLES.map(([name2 = ""]) => other.before?.[name2]));
        for (const handle2 of handles) {
          const holders = typeof handle2 === "string" && handle2.length > 4 ? this.byHandle.get(handle2) ?? [] : void 0;
          if (holders && holders.length < 16) this.byHandle.set(String(handle2), [...holders, other]);
        }
      }
    }
    const index2 = this.byHandle;
    return unique(leavesOf(valueAt(change.before, path18)).flatMap((leaf) => index2.get(leaf) ?? [])).filter((other) => other !== change);
  }
  /** The planned objects and deferred reads that make the value at `path` unknown. */
  of(change, path18) {
    if (!marksAnything(maskAt(change.unknown, path18))) return [];
    const waitedFor = this.behind(wantedAt(change, path18, this.pairing));
    if (waitedFor.length > 0) return waitedFor;
    const held = this.destroyedIn(change, path18);
    const owner = sole(held) ?? sole(held.filter((other) => other.before?.arn));
    return owner ? [owner] : [];
  }
  behind(value) {
    return unique(this.pairing.wants.head.waitsFor(value).map((reference) => reference.change));
  }
  ofAnyAttribute(change) {
    return this.behind(this.pairing.wants.of(change).map(({ value }) => value));
  }
  /** What `replace_triggered_by` names. */
  triggersOf(change, lifecycle) {
    const scope = this.pairing.wants.head.scope(change.module);
    const block = scope?.module.source.declared.get(change.block);
    return this.behind((scope && block && evaluateArgument(lifecycle, "replace_triggered_by", scope.at(block, change.key))) ?? null);
  }
};
function predictCures(plan, pairing, causes) {
  const movedAs = new Map([...pairing.byNew.values()].flatMap(({ old, next }) => [old, next].map((change) => [change, old])));
  const cures = /* @__PURE__ */ new Map();
  const curedBy = (change) => {
    if (movedAs.has(change) || cures.has(change)) return movedAs.get(change) ?? cures.get(change);
    cures.set(change, void 0);
    const paths = change.action === "replace" ? change.replacePaths : [];
    const upstream = change.action === "update" ? [causes.ofAnyAttribute(change)] : paths.map((path18) => causes.of(change, path18));
    const sources = upstream.map((changes) => changes.filter((other) => other.managed).map(curedBy));
    const staysTheSame = (path18) => {
      const name2 = String(path18[0]);
      return agree(change.before?.[name2], predict(pairing.wants.attribute(change, name2), pairing), name2, pairing) !== "differs";
    };
    const isCured = sources.every((found) => found.length > 0 && found.every(Boolean)) && paths.every(staysTheSame);
    const isForcedByValues = change.reason === void 0 || change.reason === "replace_because_cannot_update";
    cures.set(change, isCured && isForcedByValues ? sources[0]?.[0] : void 0);
    return cures.get(change);
  };
  const replaced = movedAs.size === 0 ? [] : plan.changes.filter((change) => change.action === "replace");
  return new Map(replaced.flatMap((change) => curedBy(change) ? [[change, curedBy(change) ?? change]] : []));
}

// src/moves/index-shift.ts
init_collections();
init_address();
init_json();
var indexOf = (change, depth) => Number(stepsOf(change)[depth]?.key);
function originsBy(siblings, depth, facet) {
  const valueOf = (values) => {
    const value = valueAt(values, facet.path);
    return typeof value === "boolean" || typeof value === "number" && facet.role === "setting" ? "" : meaningOf(value);
  };
  const olds = siblings.filter((change) => change.before);
  const news = siblings.filter((change) => change.after);
  const oldIndexes = new Map(olds.map((change) => [valueOf(change.before), indexOf(change, depth)]));
  const newValues = new Set(news.map((change) => valueOf(change.after)));
  if (oldIndexes.size < olds.length || newValues.size < news.length || oldIndexes.has("") || newValues.has("")) return void 0;
  const origins = /* @__PURE__ */ new Map();
  for (const change of news) {
    const origin2 = oldIndexes.get(valueOf(change.after));
    if (origin2 !== void 0) origins.set(indexOf(change, depth), origin2);
  }
  return [...origins].some(([index2, origin2]) => index2 !== origin2) ? origins : void 0;
}
function detect({ changes, depth }) {
  const below = (change) => depth === change.module.steps.length ? "" : formatSteps(stepsOf(change).slice(depth + 1));
  for (const siblings of groupBy(changes, below).values()) {
    const edited = siblings.find((change) => change.action === "update" || change.action === "replace");
    if (!edited || siblings.length < 2) continue;
    const facetsOf = facetsOfType(edited.type);
    const facets = Object.keys(edited.after ?? {}).flatMap(facetsOf);
    const telling = facets.filter((facet) => facet.role !== "cosmetic" || facet.attribute === "tags");
    for (const facet of telling.sort((a, b) => Number(b.role === "name") - Number(a.role === "name"))) {
      const origins = isEmpty(valueAt(edited.after, facet.path)) ? void 0 : originsBy(siblings, depth, facet);
      if (origins) return { origins, facet, siblings };
    }
  }
  return void 0;
}
function keysFromList(head, { module: module2, block }) {
  const list2 = head.countedList(module2, block);
  if (!list2 || !isKnown(list2.items)) return void 0;
  const items2 = list2.items;
  if (items2.every((item2) => typeof item2 === "string")) return { keys: items2, forEach: `toset(${list2.text})` };
  for (const field of unique(["name", "id", "key", ...Object.keys(isObject(items2[0]) ? items2[0] : {})])) {
    const keys = items2.map((item2) => valueAt(item2, [field]));
    if (!/^\w+$/.test(field) || !keys.every((key) => typeof key === "string") || unique(keys).length < keys.length) continue;
    return { keys, forEach: `{ for item in ${list2.text} : item.${field} => item }` };
  }
  return void 0;
}
function countedBlocks(plan) {
  if (!plan.changes.some((change) => change.action === "update" || change.action === "replace")) return [];
  const blocks = /* @__PURE__ */ new Map();
  const add = (module2, step, change) => {
    if (typeof step.key !== "number") return;
    cached(blocks, module2.prefix + step.block, () => ({ module: module2, block: step.block, depth: module2.steps.length, changes: [] })).changes.push(
      change
    );
  };
  for (const change of plan.changes) {
    if (!change.managed || change.deposed) continue;
    add(change.module, change, change);
    for (let module2 = change.module; module2.parent; module2 = module2.parent) add(module2.parent, module2.steps.at(-1) ?? change, change);
  }
  return [...blocks.values()].sort((a, b) => a.depth - b.depth);
}
function findShifts(plan, head) {
  const shifts = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const counted = countedBlocks(plan);
  const listOf = ({ module: module2, block }) => module2.prefix + (head.scope(module2)?.module.source.declared.get(block)?.attributes.get("count")?.text || block);
  const found = /* @__PURE__ */ new Map();
  const add = (block, { origins, facet, siblings }) => {
    const list2 = keysFromList(head, block);
    const shown = new Map(
      siblings.filter((change) => change.after).map((change) => [indexOf(change, block.depth), stringsIn(valueAt(change.after, facet.path))])
    );
    const survivors = [...origins].map(([index2, origin2]) => ({
      index: origin2,
      key: list2?.keys[index2] ?? shown.get(index2)?.join("-") ?? ""
    }));
    const changes = block.changes.filter((change) => change.action !== "none");
    for (const change of block.changes) taken.add(change);
    addTo(shifts, listOf(block), {
      ...block,
      changes,
      survivors: survivors.sort((a, b) => a.index - b.index),
      forEach: list2?.forEach,
      facet: facet.title
    });
  };
  const isFree = (block) => !block.changes.some((change) => taken.has(change));
  for (const block of counted) {
    const detected = isFree(block) ? detect(block) : void 0;
    if (detected) add(block, detected);
    if (detected) found.set(listOf(block), detected);
  }
  for (const block of counted) {
    const detected = found.get(listOf(block));
    if (detected && isFree(block)) add(block, detected);
  }
  return [...shifts.values()];
}

// src/moves/match.ts
init_collections();

// src/moves/by-address.ts
var import_fastest_levenshtein = __toESM2(require_mod());
init_collections();
init_address();
init_json();

// src/source/refactorings.ts
init_collections();
init_address();
function traversal(expression) {
  if (expression?.kind === "name") return [expression.name];
  if (expression?.kind !== "index" || expression.key.kind !== "literal") return void 0;
  const start2 = traversal(expression.of);
  const key = expression.key.value;
  return start2 && (typeof key === "string" || typeof key === "number") ? [...start2, key] : void 0;
}
function endpoint(block, name2) {
  const attribute = block.attributes.get(name2);
  const parts2 = traversal(attribute?.expression);
  const isKey = (attribute?.text.match(/\[\s*(?:"(?:[^"\\]|\\.)*"|\d+)\s*\]|[^\s.[\]]+/g) ?? []).map((token) => token.startsWith("["));
  if (!parts2) return void 0;
  const steps = [];
  for (let at = 0; at + 1 < parts2.length; at += isKey[at + 2] ? 3 : 2) {
    steps.push({ block: `${parts2[at]}.${parts2[at + 1]}`, key: isKey[at + 2] ? parts2[at + 2] : void 0 });
  }
  return steps.length > 0 ? steps : void 0;
}
var indexes = /* @__PURE__ */ new WeakMap();
function movedBlocksBy(module2, end) {
  let index2 = indexes.get(module2);
  if (!index2) {
    const read = (block) => {
      const [from, to] = [endpoint(block, "from"), endpoint(block, "to")];
      return from && to && { from, to, block };
    };
    const blocks = blocksOf(module2, "moved").map(read).filter(isDefined);
    index2 = { from: groupBy(blocks, ({ from }) => formatSteps(from)), to: groupBy(blocks, ({ to }) => formatSteps(to)) };
    indexes.set(module2, index2);
  }
  return index2[end];
}
function hasMovedBlocks(configuration) {
  return configuration.modules().some((module2) => movedBlocksBy(module2.source, "from").size > 0);
}
function mentionsOf(configuration, address, end) {
  const mentions = [];
  for (let depth = 0; depth < address.length; depth++) {
    const module2 = configuration.module(address.slice(0, depth));
    const index2 = module2 && movedBlocksBy(module2.source, end);
    for (let cut = depth + 1; module2 && index2?.size && cut <= address.length; cut++) {
      const named = address.slice(depth, cut);
      const key = named.at(-1)?.key;
      const forAllKeys = key === void 0 ? [] : (index2.get(formatSteps(withLastKey(named, void 0))) ?? []).filter(movesAllInstances);
      for (const moved of [...index2.get(formatSteps(named)) ?? [], ...forAllKeys]) {
        const other = end === "from" ? moved.to : moved.from;
        const otherEnd = [
          ...address.slice(0, depth),
          ...movesAllInstances(moved) ? withLastKey(other, key) : other,
          ...address.slice(cut)
        ];
        mentions.push({ ...moved, module: module2, depth, otherEnd });
      }
    }
  }
  return mentions;
}
function removedBlockFor(configuration, address) {
  for (let depth = 0; depth < address.length; depth++) {
    for (const block of blocksOf(configuration.module(address.slice(0, depth))?.source, "removed")) {
      const from = endpoint(block, "from");
      if (!from?.every((step, at) => step.block === address[depth + at]?.block)) continue;
      return { block, length: depth + from.length, keeps: literalOf(blockOf(block, "lifecycle"), "destroy") === false };
    }
  }
  return void 0;
}

// src/moves/compare.ts
init_collections();
init_address();
init_json();

// src/source/providers.ts
function nameIn(expression) {
  if (expression.kind === "index") return `${nameIn(expression.of)}.${nameIn(expression.key)}`;
  return expression.kind === "name" ? expression.name : expression.kind === "literal" ? String(expression.value) : "";
}
function providerOf(configuration, address) {
  const resource = configuration.block(address);
  if (!resource?.file) return void 0;
  let name2 = resource.attributes.get("provider")?.text ?? resource.labels[0]?.split("_")[0] ?? "";
  for (let depth = address.length - 1; depth >= 0; depth--) {
    const [type, alias] = name2.split(".");
    const providers = blocksOf(configuration.module(address.slice(0, depth))?.source, "provider");
    const block = providers.find((provider) => provider.labels[0] === type && literalOf(provider, "alias") === alias);
    if (block) return { name: name2, block };
    const passed = depth > 0 ? configuration.block(address.slice(0, depth))?.attributes.get("providers")?.expression : void 0;
    const entry = passed?.kind === "object" ? passed.entries.find(([inner]) => nameIn(inner) === name2) : void 0;
    if (entry) name2 = nameIn(entry[1]);
  }
  return { name: name2, block: void 0 };
}
function destinationOf({ block }, ignored) {
  const attributes = [...block?.attributes ?? []].map(([name2, { text: text2 }]) => [name2, text2]);
  const blocks = (block?.blocks ?? []).map(({ type, text: text2 }) => [type, text2]);
  return [...attributes, ...blocks].filter(([name2]) => !["alias", "default_tags", ...ignored].includes(name2)).map(([name2, text2]) => `${name2}=${squeeze(text2)}`).sort().join();
}

// src/moves/compare.ts
var PROVIDER = { title: "provider", attribute: "provider", path: ["provider"], role: "place" };
var TYPE = { title: "type", attribute: "type", path: ["type"], role: "name" };
var PARTY = /arn:|@[\w-]+\.|:\/\/|\d+\.\d+\.\d+\.\d+|^\/subscriptions\/|^projects\//;
function stepsAtBase(old) {
  return old.previousAddress ? parseAddress(old.previousAddress) : stepsOf(old);
}
function oldValue(old, facet) {
  if (facet.path.length > 1) return valueAt(old.before, facet.path);
  return old.before?.[old.type === "null_resource" && facet.attribute === "triggers_replace" ? "triggers" : facet.attribute];
}
function agreePrefix(old, facet, prefix) {
  const oldPrefix = oldValue(old, facet);
  if (!isEmpty(oldPrefix)) return oldPrefix === prefix ? "same" : "differs";
  const name2 = old.before?.[facet.attribute.replace(/_prefix$/, "")] ?? old.before?.name;
  return typeof name2 === "string" && name2.startsWith(prefix) && /^\d{8}[\da-f]*$/.test(name2.slice(prefix.length)) ? "same" : "differs";
}
function agreeFacet(old, { facet, value, isPlain }, pairing) {
  const before = oldValue(old, facet);
  if (before === value && value !== null && value !== "") return "same";
  if (before === void 0 && facet.path.length === 1) return "silent";
  const wanted = isPlain ? value : predict(value, pairing);
  if (wanted === null || wanted === "") {
    const matters = facet.role === "setting" ? typeof before === "object" : facet.role !== "place" && facet.role !== "prefix";
    return matters && (typeof before === "object" || facet.role !== "cosmetic") && meaningOf(before) !== "" ? "differs" : "silent";
  }
  if (facet.role === "prefix" && typeof wanted === "string") return agreePrefix(old, facet, wanted);
  if (facet.role === "place" && isEmpty(before) && isPlain) return "silent";
  if (isObject(before) && isValueObject(wanted) && Object.keys(before).some((key) => !(key in wanted) && !isEmpty(before[key])))
    return "differs";
  return agree(before, wanted, facet.attribute, pairing, facet.role === "name");
}
function textOf(value) {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}
function handlesOf(old) {
  return [old.before?.id, old.before?.arn, old.before?.self_link, ...stringsIn(old.identity)].map(textOf).filter(Boolean);
}
function without(text2, pieces) {
  return pieces.filter(Boolean).sort((a, b) => b.length - a.length).reduce((rest, piece) => rest.replaceAll(piece, " "), text2);
}
function judgeName(old, next, same2) {
  const listed2 = knowledgeOf(next.type)?.names;
  const names = same2.filter(({ facet }) => facet.role === "name");
  if (listed2) {
    const isSettled = (name2) => names.some(({ facet }) => facet.attribute === name2) || !isUnknown(next, name2) || isEmpty(old.before?.[name2]) || name2.endsWith("_id");
    const hasOwnName = names.some(({ facet }) => listed2.length === 1 || !facet.attribute.endsWith("_id")) || names.length === listed2.length;
    const named2 = names.length > 0 && (hasOwnName || listed2.every((name2) => !isUnknown(next, name2) || names.some(({ facet }) => facet.attribute === name2))) && listed2.every(isSettled);
    return { named: named2, clashes: named2 };
  }
  const texts = (wants) => wants.map(({ facet }) => textOf(oldValue(old, facet)));
  if (names.length > 0) return { named: true, clashes: texts(names).some((name2) => handlesOf(old).some((id2) => containsPiece(id2, name2))) };
  const id = isGenerator(old.type) ? "" : textOf(old.before?.id);
  const named = id.length > 1 && !/[a-z\d]/i.test(without(id, texts(same2.filter(({ facet }) => facet.role !== "cosmetic"))));
  return { named, clashes: named };
}
function isBinding(old, { facet, value }, comparison) {
  const before = oldValue(old, facet);
  if (isGenerator(old.type) || ["name", "locator", "place"].includes(facet.role)) return true;
  if (facet.role === "prefix") return !comparison.named;
  if (facet.role === "cosmetic" || facet.role === "label") return false;
  const agreed = comparison.same.filter((want) => want.facet.role === "name").map((want) => textOf(oldValue(old, want.facet)));
  const isInId = textOf(before).length > 1 && handlesOf(old).some((id) => containsPiece(without(id, agreed), textOf(before)));
  if (isInId && !(comparison.named && knowledgeOf(old.type)?.names)) return true;
  if (comparison.clashes) return false;
  const isOneObject = /_(?:id|arn|name)$/.test(facet.attribute);
  if (facet.role === "link")
    return comparison.named ? isOneObject && !isEmpty(before) : !(isOneObject && (isEmpty(before) || value === null));
  return !comparison.named && stringsIn(before).some((text2) => PARTY.test(text2));
}
var providerVerdicts = /* @__PURE__ */ new WeakMap();
function changesProvider(old, next, pairing) {
  const { base, head } = pairing.input;
  if (!base) return false;
  if (!providerVerdicts.has(pairing)) providerVerdicts.set(pairing, /* @__PURE__ */ new Map());
  return cached(providerVerdicts.get(pairing) ?? /* @__PURE__ */ new Map(), `${blockAddress(old)} ${blockAddress(next)}`, () => {
    const [before, after] = [providerOf(base.configuration, stepsAtBase(old)), providerOf(head.configuration, stepsOf(next))];
    if (!before || !after || before.name === after.name || old.type !== next.type) return false;
    const compared = ["region", "project"].filter((name2) => old.before?.[name2] && next.after?.[name2]);
    return destinationOf(before, compared) !== destinationOf(after, compared);
  });
}
function compare(old, next, pairing) {
  const comparison = { veto: void 0, named: false, clashes: false, same: [], edited: [], pending: [], binding: [] };
  const differing = [];
  for (const want of pairing.wants.of(next)) {
    const agreement = agreeFacet(old, want, pairing);
    if (agreement === "same") comparison.same.push(want);
    else if (agreement === "differs") differing.push(want);
    else if (agreement === "pending") comparison.pending.push(want);
  }
  Object.assign(comparison, judgeName(old, next, comparison.same));
  const vetoes = differing.filter((want) => isBinding(old, want, comparison)).map((want) => want.facet);
  comparison.veto = vetoes.find((facet) => facet.role === "name") ?? vetoes[0];
  if (old.type !== next.type && old.type !== "null_resource") comparison.veto ??= TYPE;
  if (!comparison.veto && changesProvider(old, next, pairing)) comparison.veto = PROVIDER;
  comparison.edited = differing.map((want) => want.facet);
  comparison.binding = comparison.pending.filter((want) => isBinding(old, want, comparison));
  return comparison;
}
function isSize(old, facet) {
  const value = oldValue(old, facet);
  return facet.role === "cosmetic" || facet.role !== "label" && (typeof value === "number" || typeof value === "boolean");
}
function areTwins(old, comparison) {
  return !comparison.veto && comparison.edited.every((facet) => isSize(old, facet));
}
function areIdentical(comparison) {
  return !comparison.veto && comparison.edited.length === 0 && comparison.pending.length === 0;
}
function movedTarget(value, pairing) {
  return pairing.wants.head.waitsFor(value).find(({ change }) => pairing.byNew.has(change))?.change;
}
function evidenceFrom(same2, pairing) {
  const facets = [];
  const follows = [];
  for (const { facet, value, isPlain } of same2) {
    const target = isPlain ? void 0 : movedTarget(value, pairing);
    if (target) follows.push({ kind: "follows", facet, target });
    else facets.push(facet);
  }
  return facets.length > 0 ? [{ kind: "values", facets }, ...follows] : follows;
}

// src/moves/look-alikes.ts
init_collections();

// src/moves/search.ts
init_collections();
var MOST_PER_KEY = 24;
function unrivalled(proposals) {
  const claims = /* @__PURE__ */ new Map();
  for (const { old, next } of proposals) {
    increment(claims, old);
    increment(claims, next);
  }
  return proposals.filter(({ old, next }) => claims.get(old) === 1 && claims.get(next) === 1);
}
function pairByKeys(lookup2) {
  const index2 = /* @__PURE__ */ new Map();
  for (const next of lookup2.news) for (const key of lookup2.keysOfNew(next)) addTo(index2, key, next);
  if (index2.size === 0) return [];
  const proposals = [];
  for (const old of lookup2.olds) {
    const buckets = lookup2.keysOfOld(old).map((key) => index2.get(key) ?? []);
    const usable = buckets.filter((bucket) => bucket.length <= MOST_PER_KEY);
    for (const next of usable.length === 1 ? usable[0] ?? [] : new Set(usable.flat())) {
      const pair = lookup2.propose(old, next);
      if (pair) proposals.push(pair);
    }
  }
  return unrivalled(proposals);
}

// src/moves/look-alikes.ts
var META_ARGUMENTS = /* @__PURE__ */ new Set(["source", "version", "count", "for_each"]);
function hasBlock(evaluation, steps) {
  return evaluation.configuration.block(steps) ? true : evaluation.presence(steps).is === "unknown" ? void 0 : false;
}
var LookAlikes = class {
  constructor(context) {
    this.context = context;
  }
  context;
  usersOfNew = once(() => {
    const { pairing } = this.context;
    const users = /* @__PURE__ */ new Map();
    for (const user of pairing.news) {
      for (const { value, isPlain } of pairing.wants.of(user)) {
        if (!isPlain) for (const { change } of pairing.wants.head.waitsFor(value)) addTo(users, change, user);
      }
    }
    return users;
  });
  oldUsers = /* @__PURE__ */ new Map();
  /** The destroyed objects of the user's type that hold `old` where the user refers to `next`. */
  counterparts(user, old, next) {
    const { pairing } = this.context;
    return pairing.wants.of(user).flatMap(({ facet, value, isPlain }) => {
      const reference = isPlain ? void 0 : pairing.wants.head.waitsFor(value).find(({ change }) => change === next);
      if (!reference) return [];
      const index2 = cached(this.oldUsers, `${user.type} ${facet.title} ${next.type} ${reference.path.join()}`, () => {
        const users = /* @__PURE__ */ new Map();
        for (const other of pairing.existing().get(familyOf(user.type)) ?? []) {
          if (pairing.olds.has(other))
            for (const held of pairing.heldIn(oldValue(other, facet), next.type, reference.path)) addTo(users, held, other);
        }
        return users;
      });
      return index2.get(old)?.slice(0, MOST_PER_KEY) ?? [];
    });
  }
  /** The old one served objects that go, and the new one serves others of the same kind. */
  serveOthers(old, next) {
    const users = this.usersOfNew().get(next)?.slice(0, MOST_PER_KEY) ?? [];
    const vetoes = users.flatMap(
      (user) => this.counterparts(user, old, next).map((other) => compare(other, user, this.context.pairing).veto)
    );
    return vetoes.length > 0 && vetoes.every(Boolean);
  }
  /** Another module call that is given another name, say, is another deployment. */
  areCalledDifferently(old, next) {
    const { base, head } = this.context.pairing.input;
    if (old.module.path === next.module.path) return false;
    const [before, after] = [base?.configuration.block(stepsAtBase(old).slice(0, -1)), head.configuration.block(next.module.steps)];
    return [...before?.attributes.keys() ?? []].some((name2) => {
      const [a, b] = [literalOf(before, name2), literalOf(after, name2)];
      return !META_ARGUMENTS.has(name2) && typeof a === "string" && typeof b === "string" && a !== b;
    });
  }
  areApart(old, next) {
    const { support, vetoed, doubted } = this.context.siblings.standing(old, next);
    return vetoed || doubted || support === 0 && (this.areCalledDifferently(old, next) || this.serveOthers(old, next));
  }
  /** One block left and another came. With an equal `for_each` key, either is enough. */
  isBlockReplaced(old, next) {
    const { base, head } = this.context.pairing.input;
    const left = hasBlock(head, stepsOf(old)) !== true;
    const [oldWasThere, newWasThere] = base ? [hasBlock(base, stepsAtBase(old)), hasBlock(base, stepsOf(next))] : [];
    if (oldWasThere === false) return left && newWasThere === true;
    return stepsOf(old).some(({ key }) => typeof key === "string") ? left || newWasThere === false : left && newWasThere !== true;
  }
};

// src/moves/by-address.ts
var keyText = (keys) => keys.map(formatKey).join("");
var keysOf = (change) => stepsOf(change).map((step) => step.key);
var normalName = (name2) => name2.toLowerCase().replace(/[^a-z\d]+/g, "_");
function combinations(choices) {
  return choices.reduce((lists, keys) => lists.flatMap((list2) => keys.map((key) => [...list2, key])).slice(0, MOST_PER_KEY), [[]]);
}
var byRewrite = ({ pairing, siblings }) => {
  const modulesFor = /* @__PURE__ */ new Map();
  return pairByKeys({
    olds: pairing.olds,
    news: pairing.news,
    keysOfNew: (next) => [next.module.prefix + next.block + formatKey(next.key)],
    keysOfOld: (old) => {
      const prefixes = cached(modulesFor, old.module, () => [old.module.prefix, ...siblings.modulesFor(old.module)]);
      const keys = old.key === void 0 ? [void 0, 0] : [old.key, ...siblings.keysFor(old.module, old.key), ...old.key === 0 ? [void 0] : []];
      return [...prefixes.flatMap((prefix) => keys.map((key) => prefix + old.block + formatKey(key))), ...siblings.addressesFor(old)];
    },
    propose: (old, next) => {
      const { veto, binding, edited } = compare(old, next, pairing);
      if (veto || binding.length > 0) return void 0;
      const { support, vetoed } = siblings.standing(old, next);
      const isRelabelled = edited.some((facet) => facet.role === "label") && edited.some((facet) => facet.role === "setting");
      return support === 0 || vetoed || isRelabelled ? void 0 : { old, next, evidence: [{ kind: "siblings", count: support }], firm: false, edited };
    }
  });
};
function twinSearch({ kind, keysOfOld, keysOfNew, isTelling = false }) {
  return (context) => {
    const { pairing } = context;
    const lookAlikes = new LookAlikes(context);
    const inFamily = (change, keys) => keys.map((key) => `${familyOf(change.type)} ${key}`);
    return pairByKeys({
      olds: pairing.olds,
      news: pairing.news,
      keysOfOld: (old) => inFamily(old, keysOfOld(old, context)),
      keysOfNew: (next) => inFamily(next, keysOfNew(next, context)),
      propose: (old, next) => {
        const comparison = compare(old, next, pairing);
        if (comparison.pending.length > 0 || !areTwins(old, comparison)) return void 0;
        const isSameBlock = blockAddress(old) === blockAddress(next);
        if (!isSameBlock && !areIdentical(comparison) && context.siblings.standing(old, next).support === 0) return void 0;
        if (lookAlikes.areApart(old, next) || !(isTelling || isSameBlock || lookAlikes.isBlockReplaced(old, next))) return void 0;
        const hasKey = keysOf(old).some((key) => typeof key === "string");
        const reason = kind !== "same-body" ? kind : isSameBlock ? "same-block" : hasKey ? "key" : old.block === next.block ? "same-name" : kind;
        return { old, next, evidence: [{ kind: reason }], firm: false, edited: comparison.edited };
      }
    });
  };
}
function listedKeys(old, { pairing }) {
  const { base, plan } = pairing.input;
  const steps = stepsAtBase(old);
  const choices = steps.map(({ block, key }, depth) => {
    const item2 = typeof key === "number" ? base?.countedList(plan.modules.of(steps.slice(0, depth)), block)?.items[key] : void 0;
    return item2 === void 0 || !isKnown(item2) ? [key] : typeof item2 === "number" ? [String(item2)] : unique(stringsIn(item2));
  });
  return choices.some((keys, depth) => keys[0] !== steps[depth]?.key) ? combinations(choices) : [];
}
function possibleKeys(old, { pairing, siblings }) {
  const steps = stepsOf(old);
  const ownerOf2 = (depth) => pairing.input.plan.modules.of(steps.slice(0, depth));
  return combinations(steps.map(({ key }, depth) => key === void 0 ? [key] : [key, ...siblings.keysFor(ownerOf2(depth), key)]));
}
function widening(kind, keysFor, spell4 = keyText) {
  const within = (placesOfOld, placesOfNew = placesOfOld) => ({
    kind,
    keysOfOld: (old, context) => keysFor(old, context).flatMap((keys) => placesOfOld(old, context).map((place) => place + spell4(keys))),
    keysOfNew: (next, context) => placesOfNew(next, context).map((place) => place + spell4(keysOf(next)))
  });
  const textOf2 = (side, steps, { pairing }) => {
    const blocks = [steps.slice(0, -1), steps].map((part) => pairing.input[side]?.configuration.block(part));
    return blocks[1]?.file ? [`${steps.at(-1)?.block.split(".")[0]} ${blocks.map((block) => squeeze(block?.text)).join(" ")}`] : [];
  };
  const samePlace = (change) => [change.block, change.module.path];
  return [
    within((change) => [blockAddress(change)]),
    // Renamed in place, or moved under the same name: where both would fit, neither is taken.
    within(
      (old, { siblings }) => [...samePlace(old), ...siblings.modulesFor(old.module)],
      (next) => [...samePlace(next), next.module.prefix]
    ),
    within((change) => [`${change.module.steps[0]?.block} ${change.block}`]),
    within(
      (old, context) => textOf2("base", stepsAtBase(old), context).map((text2) => `${old.block} ${text2}`),
      (next, context) => textOf2("head", stepsOf(next), context).map((text2) => `${next.block} ${text2}`)
    ),
    within(
      (old, context) => textOf2("base", stepsAtBase(old), context),
      (next, context) => textOf2("head", stepsOf(next), context)
    ),
    within(() => [""])
  ];
}
function namesAndKeys(change, wanted) {
  const steps = stepsOf(change);
  const words2 = steps.flatMap(
    (step) => wanted === "names" ? step.key === void 0 ? [nameOf(step)] : [] : typeof step.key === "string" ? [step.key] : []
  );
  return words2.flatMap((word2) => [normalName(word2), ...wanted === "names" ? normalName(word2).split("_") : []]);
}
var nameAsKey = (oldSide, newSide, sameBlock) => {
  const keys = (change, side) => unique(namesAndKeys(change, side)).map((word2) => sameBlock ? `${change.block} ${word2}` : word2);
  return { kind: "name-as-key", keysOfOld: (old) => keys(old, oldSide), keysOfNew: (next) => keys(next, newSide), isTelling: true };
};
var bySoleInstance = (context) => {
  const { olds, news } = context.pairing;
  const only = (changes) => new Set([...groupBy(changes, blockAddress).values()].filter((group) => group.length === 1).flat());
  const [soleOlds, soleNews] = [only(olds), only(news)];
  const shape = (change) => keysOf(change).map((key) => typeof key === "string" ? "key" : "").join("");
  const searches = [blockAddress, (change) => change.block, () => ""].map(
    (place) => twinSearch({
      kind: "same-body",
      keysOfOld: (old) => soleOlds.has(old) ? [place(old)] : [],
      keysOfNew: (next) => soleNews.has(next) ? [place(next)] : []
    })
  );
  for (const search2 of searches) {
    const pairs = search2(context).filter(({ old, next }) => shape(old) !== shape(next));
    if (pairs.length > 0) return pairs;
  }
  return [];
};
var byMovedBlocks = ({ pairing }) => {
  const { base, head } = pairing.input;
  const candidates = [];
  const isSlip = (a, b) => (0, import_fastest_levenshtein.distance)(a, b) <= 2;
  const news = new Map([...pairing.news].map((next) => [next.address, next]));
  const few = (changes) => new Map([...groupBy(changes, (change) => familyOf(change.type))].filter(([, group]) => group.length <= MOST_PER_KEY));
  for (const old of base && hasMovedBlocks(base.configuration) ? pairing.olds : []) {
    for (const { otherEnd, block } of base ? mentionsOf(base.configuration, stepsAtBase(old), "from") : []) {
      const onward = mentionsOf(head.configuration, otherEnd, "from").map((mention) => mention.otherEnd);
      const next = [otherEnd, ...onward].map((steps) => news.get(formatSteps(steps))).find(isDefined);
      if (next) candidates.push([old, next, { kind: "deleted-block", place: placeAtBase(block) }]);
    }
  }
  if (hasMovedBlocks(head.configuration)) {
    const [oldsByFamily, newsByFamily] = [few(pairing.olds), few(pairing.news)];
    const isSlipOfName = (a, b) => keyText(a.map(({ key }) => key)) === keyText(b.map(({ key }) => key)) && isSlip(withoutKeys(a), withoutKeys(b));
    const slips = /* @__PURE__ */ new Map();
    for (const next of pairing.news) {
      for (const { otherEnd, block } of mentionsOf(head.configuration, stepsOf(next), "to")) {
        const near = (oldsByFamily.get(familyOf(next.type)) ?? []).filter((old) => isSlipOfName(stepsOf(old), otherEnd));
        for (const old of near) addTo(slips, old, [next, { kind: "mistyped-block", place: placeOf(block) }]);
      }
    }
    for (const old of pairing.olds) {
      const [mention] = old.previousAddress ? mentionsOf(head.configuration, stepsOf(old), "to") : [];
      const near = (mention && newsByFamily.get(familyOf(old.type))?.filter((next) => isSlipOfName(stepsOf(old), stepsOf(next)))) ?? [];
      for (const next of near) addTo(slips, old, [next, { kind: "mistyped-block", place: placeOf(mention?.block) }]);
    }
    for (const [old, found] of slips) for (const [next, evidence] of found) candidates.push([old, next, evidence]);
  }
  return unrivalled(
    candidates.flatMap(([old, next, evidence]) => {
      const { veto, binding, edited } = compare(old, next, pairing);
      return veto || binding.length > 0 ? [] : [{ old, next, evidence: [evidence], firm: false, edited }];
    })
  );
};
var LIST_PASSES = widening("list", listedKeys).map(twinSearch);
var SOURCE_PASSES = [
  ...widening("same-body", possibleKeys).map(twinSearch),
  ...[true, false].flatMap((sameBlock) => [nameAsKey("names", "keys", sameBlock), nameAsKey("keys", "names", sameBlock)]).map(twinSearch),
  // Gaining or losing `count` adds or drops a [0].
  ...widening("same-body", possibleKeys, (keys) => keyText(keys.filter((key) => key !== 0))).map(twinSearch),
  bySoleInstance
];

// src/moves/by-identity.ts
init_collections();
init_json();
function shapesOf(pairing, isUsed, needs) {
  const shapes = /* @__PURE__ */ new Map();
  for (const next of pairing.news) {
    const facets = [];
    let [title, key] = [familyOf(next.type), ""];
    for (const { facet, value, isPlain } of pairing.wants.of(next)) {
      const wanted = isUsed(facet) ? isPlain ? value : predict(value, pairing) : null;
      if (typeof wanted === "boolean" || !isKnown(wanted) || isEmpty(wanted) || Array.isArray(wanted) && typeof wanted[0] === "object")
        continue;
      facets.push(facet);
      title += ` ${facet.title}`;
      key += `${hashKey(wanted, facet)}
`;
    }
    if (facets.length === 0 || needs && !facets.some((facet) => facet.role === needs)) continue;
    cached(shapes, title, () => ({ family: familyOf(next.type), facets, keys: /* @__PURE__ */ new Map() })).keys.set(next, key);
  }
  return [...shapes.values()];
}
function canWait(old, comparison, { pairing, siblings }) {
  return comparison.pending.every(
    ({ facet, value }) => pairing.wants.head.waitsFor(value).every(({ change, path: path18 }) => {
      if (!change.managed || pairing.stateOf(change)) return true;
      const isTwin = (held) => pairing.olds.has(held) && areTwins(held, compare(held, change, pairing)) && !siblings.standing(held, change).vetoed;
      return pairing.news.has(change) && pairing.heldIn(oldValue(old, facet), change.type, path18).slice(0, 4).some(isTwin);
    })
  );
}
function search({ uses, needs, mustBeRare, judge: judge2 }, mayWait) {
  return (context) => {
    const { pairing } = context;
    const free = groupBy(pairing.olds, (old) => familyOf(old.type));
    const propose = (old, next) => {
      const comparison = compare(old, next, pairing);
      if (comparison.veto || comparison.binding.length > 0 && !mayWait) return void 0;
      const decisive = judge2(old, next, comparison, context);
      const mustWait = comparison.binding.length > 0 || comparison.pending.length > 0 && !comparison.named;
      if (!decisive?.length || mustWait && !(mayWait && (!pairing.olds.has(old) || canWait(old, comparison, context)))) return void 0;
      return { old, next, evidence: evidenceFrom(decisive, pairing), firm: true, waits: mustWait, edited: comparison.edited };
    };
    return shapesOf(pairing, uses, needs).flatMap(({ family, facets, keys }) => {
      const keyOf2 = (old) => facets.reduce((key, facet) => `${key}${hashKey(oldValue(old, facet), facet)}
`, "");
      if (!free.has(family)) return [];
      return pairByKeys({
        olds: (mustBeRare ? pairing.existing() : free).get(family) ?? [],
        news: keys.keys(),
        keysOfOld: (old) => [keyOf2(old)],
        keysOfNew: (next) => [keys.get(next) ?? ""],
        propose
      }).filter(({ old }) => pairing.olds.has(old));
    });
  };
}
var withRole = (wants, ...roles) => wants.filter(({ facet }) => roles.includes(facet.role));
var isNameTag = ({ facet }) => facet.title === "tags.Name";
var byName = (old, next, { named, clashes, same: same2 }, { siblings }) => {
  if (!named || !clashes && siblings.standing(old, next).vetoed) return void 0;
  const names = withRole(same2, "name");
  return names.length > 0 ? names : same2.filter(({ facet }) => !isSize(old, facet) && facet.role !== "place");
};
var byLocator = (old, next, comparison, { siblings }) => {
  const nameTag = comparison.same.filter(isNameTag);
  const decisive = [...withRole(comparison.same, "locator", "prefix"), ...nameTag];
  if (decisive.length === 0) return void 0;
  const isOnlyPorts = decisive.every(({ facet }) => facet.attribute.includes("port"));
  if (isOnlyPorts && comparison.edited.some((facet) => facet.role !== "label" && !isSize(old, facet))) return void 0;
  const { vetoed, support } = siblings.standing(old, next);
  const isOtherTenant = support === 0 && comparison.edited.some((facet) => facet.role === "label") && changesOnlyKeys(old, next);
  return vetoed && nameTag.length === 0 || isOtherTenant ? void 0 : decisive;
};
function changesOnlyKeys(old, next) {
  const kinds = (change) => [...change.module.steps, change].map(({ key }) => typeof key).join();
  return old.module.path === next.module.path && old.block === next.block && kinds(old) === kinds(next);
}
var byRareValue = (old, next, comparison, { pairing, siblings }) => {
  if (!areTwins(old, comparison) || comparison.edited.some((facet) => facet.attribute === "tags")) return void 0;
  const telling = comparison.same.filter(({ facet }) => facet.attribute === "tags" || !isSize(old, facet));
  const links = telling.filter(({ facet }) => facet.role === "link" || facet.attribute.endsWith("_id"));
  const follows = telling.filter(({ value, isPlain }) => !isPlain && movedTarget(value, pairing));
  const isJoint = links.length > 1 && comparison.pending.length === 0 && withRole(telling, "setting").length === 0;
  const isOneOfSeveral = (pairing.existing().get(familyOf(old.type)) ?? []).some((other) => other !== old && other.action === "delete");
  const decisive = [...withRole(telling, "label"), ...follows, ...isJoint ? links : []];
  if (decisive.length === 0 && !isOneOfSeveral) return void 0;
  const { vetoed, doubted } = siblings.standing(old, next);
  return vetoed || doubted ? void 0 : decisive.length > 0 ? [...new Set(decisive)] : telling.filter(({ facet }) => facet.attribute !== "region");
};
var isAnyOf = (...roles) => (facet) => roles.includes(facet.role);
var isParent = (facet) => facet.role === "place" || facet.role === "link" && /_(?:id|arn|name)$|^[a-z]+$/.test(facet.attribute);
var isWhere = (facet) => isParent(facet) || facet.role === "locator";
var NAME_SEARCHES = [
  { uses: isAnyOf("name"), mustBeRare: false, judge: byName },
  { uses: (facet) => facet.role === "name" || isWhere(facet), mustBeRare: false, judge: byName }
];
var VALUE_SEARCHES = [
  { uses: (facet) => isWhere(facet) || facet.title === "tags.Name", needs: "label", mustBeRare: true, judge: byLocator },
  { uses: (facet) => isWhere(facet) || facet.role === "prefix", mustBeRare: true, judge: byLocator },
  { uses: isAnyOf("locator", "place"), mustBeRare: true, judge: byLocator },
  { uses: (facet) => facet.role !== "cosmetic" || facet.attribute === "tags", mustBeRare: true, judge: byRareValue },
  { uses: (facet) => isWhere(facet) || facet.role === "label", mustBeRare: true, judge: byRareValue }
];
var NAME_PASSES = NAME_SEARCHES.map((one3) => search(one3, false));
var VALUE_PASSES = VALUE_SEARCHES.map((one3) => search(one3, false));
var WAITING_PASSES = [...NAME_SEARCHES, ...VALUE_SEARCHES].map((one3) => search(one3, true));

// src/moves/by-users.ts
init_collections();
init_address();
init_json();
function piecesOf(old, parts2) {
  const pieces = [];
  let at = 0;
  for (const [index2, part] of parts2.entries()) {
    const following = parts2[index2 + 1];
    if (typeof part !== "string" && typeof following === "object") return void 0;
    const end = typeof part === "string" ? at + part.length : typeof following === "string" ? old.indexOf(following, at + 1) : old.length;
    if (end < 0 || typeof part === "string" && !old.startsWith(part, at)) return void 0;
    pieces.push(old.slice(at, end));
    at = end;
  }
  return pieces;
}
function align(old, planned, isOrdered, pairing, visit) {
  const wanted = opened(planned);
  const whole = () => visit(old, pairing.wants.head.waitsFor(wanted));
  if (isKnown(wanted)) return;
  if (wanted instanceof Unknown) {
    const document2 = wanted.encodes !== void 0 && typeof old === "string" ? embeddedJson(old) : void 0;
    if (document2) return align(document2, wanted.encodes ?? null, true, pairing, visit);
    const pieces = wanted.parts && typeof old === "string" ? piecesOf(old, wanted.parts) : void 0;
    wanted.parts?.forEach((part, index2) => pieces && typeof part === "object" && visit(pieces[index2], [part]));
    return whole();
  }
  if (isValueObject(wanted)) {
    const object = Array.isArray(old) && old.length === 1 ? old[0] : old;
    for (const [name2, item2] of Object.entries(wanted)) align(child(object, name2), item2, isOrdered, pairing, visit);
    return;
  }
  if (!Array.isArray(wanted) || !Array.isArray(old) || old.length > MOST_PER_KEY * 4) return whole();
  for (const [index2, item2] of wanted.entries()) {
    const fitting = isValueObject(item2) ? old.filter((other) => agree(other, predict(item2, pairing), "", pairing) !== "differs") : [];
    const byPosition = old.length === wanted.length && (isOrdered || old.length === 1);
    if (fitting.length === 1 || byPosition) align(sole(fitting) ?? old[index2], item2, isOrdered, pairing, visit);
  }
  whole();
}
function visitUses(user, pairing, visit) {
  const old = pairing.byNew.get(user)?.old ?? user;
  for (const { facet, value, isPlain } of pairing.wants.of(user)) {
    if (isPlain || !pairing.wants.head.waitsFor(value).some(({ change }) => pairing.news.has(change))) continue;
    align(oldValue(old, facet), value, user.type === "terraform_data", pairing, visit);
  }
}
var byUsers = ({ pairing, siblings }) => {
  const votes = /* @__PURE__ */ new Map();
  const voteFor = (user) => (value, references) => {
    const waiting = references.filter(({ change }) => pairing.news.has(change));
    for (const group of groupBy(waiting, ({ change }) => familyOf(change.type)).values()) {
      const next = sole(unique(group.map(({ change }) => change)));
      const held = next && group.flatMap(({ path: path18 }) => pairing.heldIn(value, next.type, path18));
      const old = sole(unique(held ?? []).filter((object) => pairing.olds.has(object)));
      if (old && next && !votes.has(`${old.address} ${next.address}`)) votes.set(`${old.address} ${next.address}`, { old, next, user });
    }
  };
  const { plan, head } = pairing.input;
  for (const user of plan.changes) {
    const isKept = user.action === "update" || user.action === "replace" || pairing.byNew.has(user);
    if (isKept && !pairing.input.excluded.has(user)) visitUses(user, pairing, voteFor(user.address));
  }
  const root = head.scope(ROOT_MODULE);
  for (const [name2, output] of plan.outputs) {
    const block = marksAnything(output.unknown) ? root?.module.source.outputs.get(name2) : void 0;
    if (block && root)
      align(output.before, evaluateArgument(block, "value", root) ?? null, true, pairing, voteFor(`output${formatKey(name2)}`));
  }
  const proposals = [...votes.values()].flatMap(({ old, next, user }) => {
    const { veto, binding, edited } = compare(old, next, pairing);
    const isSameObject = edited.every(
      (facet) => isSize(old, facet) || facet.role === "label" && isRewording(oldValue(old, facet), valueAt(next.after, facet.path))
    );
    const { vetoed, doubted } = siblings.standing(old, next);
    return veto || binding.length > 0 || !isSameObject || vetoed || doubted ? [] : [{ old, next, evidence: [{ kind: "user", user }], firm: true, edited }];
  });
  return unrivalled(proposals);
};

// src/moves/siblings.ts
init_collections();
init_address();
var Journeys = class {
  counts = /* @__PURE__ */ new Map();
  record(from, to) {
    increment(
      cached(this.counts, from, () => /* @__PURE__ */ new Map()),
      to
    );
  }
  support(from, to) {
    return this.counts.get(from)?.get(to) ?? 0;
  }
  /** A group that scatters over more places than this points to none of them. */
  targets(from, most = 8) {
    const targets = this.counts.get(from);
    return targets && targets.size <= most ? [...targets.keys()] : [];
  }
};
function lastKeyed(change) {
  if (change.key !== void 0) return { owner: change.module, key: change.key };
  for (let module2 = change.module; module2.parent; module2 = module2.parent) {
    const key = module2.steps.at(-1)?.key;
    if (key !== void 0) return { owner: module2.parent, key };
  }
  return void 0;
}
var keyGroup = ({ owner, key }) => owner.prefix + formatKey(key);
var nameGroup = (change) => `${change.module.prefix}*.${nameOf(change)}${formatKey(change.key)}`;
function moduleJourney(from, to) {
  const [a, b] = [from.steps.at(-1), to.steps.at(-1)];
  return from.parent && to.parent && a?.block === b?.block && a?.key === b?.key ? moduleJourney(from.parent, to.parent) : [from, to];
}
function groupsOf(change) {
  const keyed = lastKeyed(change);
  const groups = keyed ? [nameGroup(change), keyGroup(keyed)] : [nameGroup(change)];
  for (let module2 = change.module; module2; module2 = module2.parent) groups.push(module2.prefix);
  return groups;
}
var Siblings = class {
  constructor(pairing) {
    this.pairing = pairing;
  }
  pairing;
  modules = new Journeys();
  groups = new Journeys();
  keyOfGroup = /* @__PURE__ */ new Map();
  recorded = [];
  members;
  objections = /* @__PURE__ */ new Map();
  /** Called with each batch of new pairs. They are counted only once somebody asks, which a plan of named objects never does. */
  learn(pairs) {
    this.recorded = this.recorded.concat(pairs.filter((pair) => pair.firm));
    this.members = void 0;
    this.objections.clear();
  }
  catchUp() {
    for (const { old, next } of this.recorded.splice(0)) {
      if (old.module !== next.module) this.modules.record(...moduleJourney(old.module, next.module));
      for (const [from, to] of this.journeysOf(old, next)) this.groups.record(from, to);
      const keyed = lastKeyed(next);
      if (keyed && keyed.key !== lastKeyed(old)?.key) this.keyOfGroup.set(keyGroup(keyed), keyed.key);
    }
  }
  journeysOf(old, next) {
    const journeys = [];
    const [from, to] = [lastKeyed(old), lastKeyed(next)];
    if (from && to && from.key !== to.key) journeys.push([keyGroup(from), keyGroup(to)]);
    if (old.block !== next.block && nameOf(old) !== nameOf(next)) journeys.push([nameGroup(old), nameGroup(next)]);
    return journeys;
  }
  /** The prefixes that firm pairs have taken a module instance, or one around it, to. */
  modulesFor(module2) {
    this.catchUp();
    const prefixes = [];
    for (let outer = module2; outer; outer = outer.parent) {
      for (const target of this.modules.targets(outer)) prefixes.push(target.prefix + module2.prefix.slice(outer.prefix.length));
    }
    return prefixes;
  }
  /** The keys that firm pairs have turned this key into. */
  keysFor(owner, key) {
    this.catchUp();
    return this.groups.targets(keyGroup({ owner, key })).map((group) => this.keyOfGroup.get(group));
  }
  /** The addresses that firm pairs of the same resource name lead to. */
  addressesFor(old) {
    this.catchUp();
    return this.groups.targets(nameGroup(old)).map((group) => {
      const at = group.lastIndexOf("*.", group.length - formatKey(old.key).length);
      return `${group.slice(0, at)}${old.type}${group.slice(at + 1)}`;
    });
  }
  objectionsTo(from, to) {
    return cached(this.objections, `${from}
${to}`, () => {
      const index2 = (changes) => {
        const members2 = /* @__PURE__ */ new Map();
        for (const change of changes) for (const group of groupsOf(change)) addTo(members2, group, change);
        return members2;
      };
      this.members ??= { olds: index2(this.pairing.olds), news: index2(this.pairing.news) };
      const [olds, news] = [this.members.olds.get(from) ?? [], this.members.news.get(to) ?? []];
      const objections = { vetoes: 0, doubts: 0 };
      if (from.startsWith(to) || to.startsWith(from) || Math.max(olds.length, news.length) < 2) return objections;
      const byFamily = groupBy(news, (next) => familyOf(next.type));
      const byBlock = groupBy(news, (next) => next.block + formatKey(next.key));
      for (const [family, members2] of groupBy(olds, (old) => familyOf(old.type))) {
        for (const old of members2) {
          const next = sole(byBlock.get(old.block + formatKey(old.key))) ?? (members2.length === 1 ? sole(byFamily.get(family)) : void 0);
          const comparison = next && compare(old, next, this.pairing);
          if (comparison?.veto) objections.vetoes++;
          else if (comparison && !comparison.named && !areTwins(old, comparison)) objections.doubts++;
        }
      }
      return objections;
    });
  }
  standing(old, next) {
    this.catchUp();
    const journeys = this.journeysOf(old, next).map(([from, to]) => ({ from, to, support: this.groups.support(from, to) }));
    if (old.module !== next.module) {
      const [from, to] = moduleJourney(old.module, next.module);
      journeys.push({ from: from.prefix, to: to.prefix, support: this.modules.support(from, to) });
    }
    const standing = { support: Math.max(0, ...journeys.map(({ support }) => support)), vetoed: false, doubted: false };
    for (const { from, to, support } of journeys) {
      const { vetoes, doubts } = this.objectionsTo(from, to);
      if (vetoes > 0 && vetoes >= support) standing.vetoed = true;
      if (doubts > 0 && standing.support === 0) standing.doubted = true;
    }
    return standing;
  }
};

// src/moves/match.ts
var PASSES = [
  ...NAME_PASSES,
  ...VALUE_PASSES,
  byUsers,
  ...WAITING_PASSES,
  byMovedBlocks,
  ...LIST_PASSES,
  byRewrite,
  ...SOURCE_PASSES
];
var MOST_CANDIDATES = 6;
function runPasses(input, banned) {
  const pairing = new Pairing(input);
  const context = { pairing, siblings: new Siblings(pairing) };
  for (const old of banned) pairing.olds.delete(old);
  for (let at = 0; at < PASSES.length && pairing.olds.size > 0 && pairing.news.size > 0; at++) {
    const pairs = PASSES[at]?.(context) ?? [];
    if (pairs.length === 0) continue;
    for (const pair of pairs) pairing.add(pair);
    context.siblings.learn(pairs);
    at = -1;
  }
  return context;
}
function brokenPromises({ pairing }) {
  return [...pairing.byNew.values()].filter((pair) => pair.waits).filter(({ old, next }) => {
    const { veto, binding } = compare(old, next, pairing);
    return veto !== void 0 || binding.length > 0;
  }).map(({ old }) => old);
}
function explainLeftovers(context, olds) {
  const { pairing } = context;
  const lookAlikes = new LookAlikes(context);
  const news = groupBy(pairing.news, (next) => familyOf(next.type));
  const staying = new Set(pairing.input.plan.changes.filter((change) => change.before && change.after).map(blockAddress));
  const twins = /* @__PURE__ */ new Map();
  const refused = /* @__PURE__ */ new Map();
  for (const [family, group] of groupBy(olds, (old) => familyOf(old.type))) {
    const sample = news.get(family)?.slice(0, group.length > MOST_PER_KEY ? MOST_CANDIDATES / 2 : MOST_PER_KEY) ?? [];
    for (const old of group) {
      const compared = sample.map((next) => ({ next, comparison: compare(old, next, pairing) }));
      const isOpen = ({ next, comparison }) => areTwins(old, comparison) && comparison.binding.length === 0 && // In a block that keeps other instances, keys come and go as a matter of course.
      !(staying.has(blockAddress(old)) && blockAddress(old) === blockAddress(next)) && !lookAlikes.areApart(old, next);
      const open = compared.filter(isOpen).map(({ next }) => next);
      if (open.length > 0) twins.set(old, open);
      const closest3 = group.length === 1 ? sole(compared) : sole(compared.filter(({ next }) => next.block === old.block));
      const facet = closest3?.comparison.veto ?? closest3?.comparison.binding[0]?.facet;
      if (closest3 && (facet || !lookAlikes.areApart(old, closest3.next))) refused.set(old, { next: closest3.next, facet });
    }
  }
  const claims = groupBy([...twins.values()].flat(), (next) => next);
  const undecided2 = [...twins].filter(([, open]) => open.length > 1 || open.some((next) => (claims.get(next)?.length ?? 0) > 1));
  return { undecided: new Map(undecided2.map(([old, open]) => [old, open.slice(0, MOST_CANDIDATES)])), refused };
}
function findMoves(input) {
  const banned = /* @__PURE__ */ new Set();
  for (; ; ) {
    const context = runPasses(input, banned);
    const broken = brokenPromises(context);
    const { pairing } = context;
    if (broken.length === 0)
      return { pairing, pairs: [...pairing.byNew.values()], ...explainLeftovers(context, [...pairing.olds, ...banned]) };
    for (const old of broken) banned.add(old);
  }
}

// src/collect/history.ts
init_collections();
init_paths();
init_stack();
var RECENT_COMMITS = 30;
function gives(evaluation, change, side) {
  const givesOne = ([name2 = ""]) => {
    const value = evaluation.argument(change.module, change, String(name2)) ?? null;
    return isKnown(value) && sameMeaning(value, change[side]?.[name2]);
  };
  return evaluation.presence(stepsOf(change)).is === "declared" && change.replacePaths.every(givesOne);
}
var History = class {
  constructor(subject) {
    this.subject = subject;
  }
  subject;
  recent = once(() => {
    const { revisions, baseSources, stack: stack2 } = this.subject;
    if (!revisions.base || !baseSources) return [];
    revisions.tip();
    const { directory } = stack2.before ?? stack2;
    const modules = baseSources.configuration.modules().map((module2) => module2.directory);
    const files = [
      ...varFilesGiven(stack2).map((file) => join(directory, file)),
      ...baseSources.unit?.includes ?? [],
      ...baseSources.unit?.reads ?? []
    ];
    return revisions.repository?.log(revisions.base.commit, RECENT_COMMITS, unique([directory, ...modules, ...files].filter(isDefined))) ?? [];
  });
  tip = once(() => {
    const tip = this.subject.revisions.tip();
    return tip && tip !== this.subject.revisions.base?.commit ? this.subject.at(tip) : void 0;
  });
  /** The newest commit before which `held` was true. It is taken to be false at the base commit. */
  commitThatEnded(held) {
    for (const { id, parent, subject } of this.recent()) {
      const before = parent === void 0 ? void 0 : this.subject.at(parent);
      if (before && held(before)) return { id, subject: this.subject.concealer.secrets.scrub(subject) };
    }
    return void 0;
  }
  isDeclaredAtTip(steps) {
    return this.tip()?.presence(steps).is === "declared";
  }
  removalOf(steps) {
    return this.commitThatEnded((then) => then.presence(steps).is === "declared");
  }
  /** Whether the base commit, with this plan's variables, already asks for the values that force the replacement. */
  wantsTheSameAtBase(change) {
    const { base } = this.subject;
    return base !== void 0 && change.replacePaths.length > 0 && gives(base, change, "after") && !gives(base, change, "before");
  }
  /** The commit that changed the forcing attributes from what the state has to what the plan wants. */
  causeOfReplacement(change) {
    return this.wantsTheSameAtBase(change) ? this.commitThatEnded((then) => gives(then, change, "before")) : void 0;
  }
};

// src/collect/removals.ts
init_address();

// src/source/evaluation.ts
init_collections();
init_address();
function repetitionOf(block) {
  return block.attributes.has("count") ? "count" : block.attributes.has("for_each") ? "for_each" : "single";
}
function repetitionOfKey(key) {
  return key === void 0 ? "single" : typeof key === "number" ? "count" : "for_each";
}
var MOST_INSTANCES = 1e6;
var Scope = class {
  constructor(evaluation, instance2, module2) {
    this.evaluation = evaluation;
    this.instance = instance2;
    this.module = module2;
  }
  evaluation;
  instance;
  module;
  expansions = /* @__PURE__ */ new Map();
  named = memoised((name2) => this.resolve(name2));
  lookup(name2) {
    const within = (prefix) => new Namespace((inner) => this.named(`${prefix}.${inner}`));
    if (name2 === "data") return new Namespace((type) => within(`data.${type}`));
    return ["path", "terraform", "self", "each", "count"].includes(name2) ? new Unknown() : within(name2);
  }
  resolve(name2) {
    const { source } = this.module;
    if (name2.startsWith("var.")) return this.variable(name2.slice(4));
    if (name2.startsWith("local.")) {
      const local = source.locals.get(name2.slice(6));
      return local ? evaluate(local.expression, this) : new Unknown();
    }
    const block = source.declared.get(name2);
    if (!block) return new Unknown();
    const instances = block.type === "module" ? this.moduleInstances(name2, block) : this.evaluation.resourceInstances(this.instance, name2, block);
    if (!instances) return new Unknown();
    if (repetitionOf(block) === "for_each") return Object.fromEntries(instances);
    return repetitionOf(block) === "single" ? instances[0]?.[1] ?? null : instances.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value);
  }
  variable(name2) {
    const declaration = this.module.source.variables.get(name2);
    const step = this.instance.steps.at(-1);
    const caller = this.instance.parent && this.evaluation.scope(this.instance.parent);
    const call2 = step && caller?.module.source.declared.get(step.block);
    let value = call2 && caller ? evaluateArgument(call2, name2, caller.at(call2, step.key)) : this.evaluation.rootVariable(name2);
    if (value === void 0) value = declaration && evaluateArgument(declaration, "default", NOTHING_KNOWN);
    if (value === void 0) return new Unknown();
    return Array.isArray(value) && declaration?.attributes.get("type")?.text.startsWith("set") ? toSet(value) : value;
  }
  moduleInstances(name2, call2) {
    const keys = this.expand(call2)?.keys() ?? this.evaluation.plannedKeys(this.instance, name2);
    return keys && [...keys].map((key) => {
      const inner = once(() => this.evaluation.scope(this.evaluation.modules.child(this.instance, { block: name2, key })));
      const output = memoised((output2) => inner()?.output(output2) ?? null);
      return [key, new Namespace(output, () => inner()?.module.source.outputs.keys() ?? [])];
    });
  }
  output(name2) {
    const block = this.module.source.outputs.get(name2);
    return block ? evaluateArgument(block, "value", this) ?? null : new Unknown();
  }
  /** A block's instance keys, each with its `each.value`. Undefined where they cannot be worked out. */
  expand(block) {
    return cached(this.expansions, block, () => {
      const repetition2 = repetitionOf(block);
      if (repetition2 === "single") return /* @__PURE__ */ new Map([[void 0, null]]);
      const over = evaluateArgument(block, repetition2, this) ?? FAILED;
      if (repetition2 === "count") {
        const length = typeof over === "object" ? NaN : Number(over);
        return length <= MOST_INSTANCES ? new Map(Array.from({ length }, (_, index2) => [index2, index2])) : void 0;
      }
      const entries = entriesOf(Array.isArray(over) ? toSet(over) : over);
      return entries?.every(([key]) => typeof key === "string") ? new Map(entries) : void 0;
    });
  }
  /** The names inside one instance of a block. */
  at(block, key) {
    if (key === void 0) return this;
    if (typeof key === "number") return withNames(this, { count: { index: key } });
    return withNames(this, { each: new Namespace((name2) => name2 === "key" ? key : this.expand(block)?.get(key) ?? new Unknown()) });
  }
};
var Evaluation = class {
  constructor(configuration, modules, rootVariable, plan) {
    this.configuration = configuration;
    this.modules = modules;
    this.rootVariable = rootVariable;
    this.plan = plan;
  }
  configuration;
  modules;
  rootVariable;
  plan;
  scopes = /* @__PURE__ */ new Map();
  readInputs = /* @__PURE__ */ new Map();
  plannedInstances = once(
    () => groupBy(
      this.plan?.changes ?? [],
      (change) => change.after && change.key !== void 0 ? change.module.prefix + change.block : void 0
    )
  );
  dataRead = once(
    () => groupBy(
      this.plan?.state ?? [],
      (object) => object.managed ? void 0 : object.address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/, "")
    )
  );
  plannedModules = once(() => {
    const instances = /* @__PURE__ */ new Set();
    for (const change of this.plan?.changes ?? []) for (let at = change.module; change.after && at.parent; at = at.parent) instances.add(at);
    return groupBy(instances, (instance2) => `${instance2.parent?.prefix}${instance2.steps.at(-1)?.block}`);
  });
  scope(instance2) {
    return cached(this.scopes, instance2, () => {
      const module2 = this.configuration.module(instance2.steps);
      return module2 && new Scope(this, instance2, module2);
    });
  }
  plannedKeys(parent, call2) {
    return this.plannedModules().get(parent.prefix + call2)?.map((instance2) => instance2.steps.at(-1)?.key);
  }
  resourceInstances(instance2, name2, block) {
    if (!this.plan) return void 0;
    const address = instance2.prefix + name2;
    const changes = repetitionOf(block) === "single" ? [this.plan.byAddress.get(address)] : this.plannedInstances().get(address) ?? [];
    const planned = changes.flatMap((change) => change ? [[change.key, Unknown.at({ change, path: [] })]] : []);
    if (block.type !== "data" || planned.length > 0) return planned.length > 0 || repetitionOf(block) !== "single" ? planned : void 0;
    return this.dataRead().get(address)?.map((object) => [parseAddress(object.address).at(-1)?.key, fromJson(object.values)]);
  }
  /** What the configuration gives one argument of an instance. Undefined where it does not set it. */
  argument(instance2, step, name2) {
    const scope = this.scope(instance2);
    const block = scope?.module.source.declared.get(step.block);
    return block && scope ? evaluateArgument(block, name2, scope.at(block, step.key)) : void 0;
  }
  /** The objects that a value waits for, also through data sources that are read at apply. */
  waitsFor(value) {
    return referencesIn(value).flatMap(
      (reference) => reference.change.managed ? [reference] : [reference, ...this.inputsOf(reference.change)]
    );
  }
  inputsOf(read) {
    if (!this.readInputs.has(read)) {
      this.readInputs.set(read, []);
      const scope = this.scope(read.module);
      const block = scope?.module.source.declared.get(read.block);
      const inputs = block && scope ? { ...evaluateBody(block, scope.at(block, read.key)), depends_on: null, for_each: null } : null;
      this.readInputs.set(read, this.waitsFor(inputs).slice(0, MOST_REFERENCES));
    }
    return this.readInputs.get(read) ?? [];
  }
  /** The list behind `count = length(LIST)`. */
  countedList(instance2, name2) {
    const scope = this.scope(instance2);
    const count2 = scope?.module.source.declared.get(name2)?.attributes.get("count");
    const branches = count2?.expression.kind === "conditional" ? [count2.expression.then, count2.expression.otherwise] : [count2?.expression];
    const length = branches.find((branch) => branch?.kind === "call" && branch.name === "length");
    const items2 = scope && length?.kind === "call" && length.args[0] ? evaluate(length.args[0], scope) : void 0;
    return count2 && Array.isArray(items2) ? { text: /length\(([\w.-]+)\)/.exec(count2.text)?.[1] ?? "LIST", items: items2 } : void 0;
  }
  presence(steps) {
    let instance2 = this.modules.of([]);
    for (const [step, { block: name2, key }] of steps.entries()) {
      const scope = this.scope(instance2);
      const block = scope?.module.source.declared.get(name2);
      if (!block) return scope?.module.complete ? { is: "no-block", step } : { is: "unknown" };
      const isImplied = block.type !== "module" && !key && key !== "" && repetitionOf(block) !== "for_each";
      const expected = isImplied ? repetitionOf(block) === "count" ? 0 : void 0 : key;
      if (repetitionOfKey(expected) !== repetitionOf(block) || scope?.expand(block)?.has(expected) === false) return { is: "no-key", step };
      if (block.type === "module") instance2 = this.modules.child(instance2, { block: name2, key });
    }
    return { is: "declared" };
  }
};

// src/collect/subject.ts
var import_node_path6 = __toESM2(require("node:path"));
init_collections();
init_paths();
init_prose();
init_data_directory();
init_address();
function placeAt({ head }, steps, attribute) {
  for (let length = steps.length; length > 0; length--) {
    const block = head.configuration.block(steps.slice(0, length));
    const place = placeOf(block, length === steps.length && block?.attributes.get(attribute ?? "")?.line || block?.line);
    if (place) return place;
  }
  return void 0;
}
function hasEmptyState(plan) {
  const isStored = plan.state.some((object) => object.managed) || plan.drift.length > 0 || plan.changes.some((change) => change.managed && change.before && !change.importing);
  return !isStored && plan.changes.some((change) => change.action === "create");
}
function needsSources(plan, revisions) {
  const isTelling = plan.changes.some((change) => !["none", "create"].includes(change.action)) || plan.drift.length > 0;
  const hadGuard = (file) => MODULE_FILE.test(file) && (revisions.base?.tree.read(file)?.includes("prevent_destroy") ?? false);
  return isTelling || revisions.base !== void 0 && (hasEmptyState(plan) || changedFiles(revisions).some(hadGuard));
}
function belongTogether(plan, { configuration: { root }, unit }) {
  const planned = [...root.source.declared.values()];
  if (!plan.configuration) return plan.changes.some((change) => root.source.declared.has(change.module.steps[0]?.block ?? change.block));
  return unit !== void 0 || root.source.brokenFiles.length > 0 || planned.filter((block) => block.file).length * 2 >= planned.length;
}
function noBaseLimit({ noBase }) {
  return `There is no base commit (${noBase}), so it was not checked who removed what, or whether the backend or a \`prevent_destroy\` changed.`;
}
function describeLimits({ revisions, stack: stack2, plan }, head, base) {
  const broken = [head, base].flatMap((sources) => sources?.configuration.modules().flatMap((module2) => module2.source.brokenFiles) ?? []);
  const isMissing = (sources) => (sources?.configuration.modules() ?? []).filter((module2) => module2.source.files.length === 0).map((module2) => module2.path.slice(0, -1) || "the root module");
  const touched = (paths) => paths.filter((module2) => plan.changes.some((change) => destroys(change) && change.module.path.startsWith(`${module2}.`)));
  const missing = touched(isMissing(head));
  return [
    !head && `The sources of this plan are not in ${code(stack2.directory)}, so causes, lines and moves rest on the plan alone.`,
    head && !revisions.base && noBaseLimit(revisions),
    broken.length > 0 && `${codeList([...new Set(broken)])} could not be parsed, so there is less evidence for moves and causes.`,
    missing.length > 0 && `The source of ${codeList(missing)} is not installed, so there is less evidence for moves inside it.`
  ].filter((limit) => typeof limit === "string");
}
async function openSubject(given, modules) {
  const { stack: stack2, revisions, plan } = given;
  const earlier = stack2.before ?? stack2;
  const fromPlan = (name2) => name2 in plan.variables ? fromJson(plan.variables[name2]) : void 0;
  const hasFiles = couldBeStack(revisions.head, stack2.directory) || revisions.base !== void 0 && couldBeStack(revisions.base.tree, earlier.directory);
  const isWanted = needsSources(plan, revisions);
  if (hasFiles && isWanted) await loadHclParser();
  const directory = import_node_path6.default.join(revisions.root, stack2.directory);
  const installedAt = once(() => modules ?? installedModules(import_node_path6.default.join(directory, ".terraform"), directory));
  const installed = (module2) => {
    const location = installedAt().get(module2);
    return location && fromRoot(revisions.root, location);
  };
  const read = hasFiles && isWanted ? readSources(revisions.head, stack2, { summary: plan.configuration, installed }) : void 0;
  const headSources = read && (!stack2.planFile || belongTogether(plan, read)) ? read : void 0;
  const configuration = headSources?.configuration ?? new Configuration({ tree: void 0, directories: [stack2.directory], readsTofuFiles: true, summary: plan.configuration });
  const sourcesAt = (tree2) => readSources(tree2, earlier, {
    // What is installed is head's version of a module, which says nothing about another version.
    installed: (module2, call2) => {
      const now = configuration.block(parseAddress(module2.slice(0, -1)));
      return ["source", "version"].every((name2) => literalOf(now, name2) === literalOf(call2, name2)) ? installed(module2, call2) : void 0;
    }
  });
  const written = (sources, name2) => {
    const declaration = sources.configuration.root.source.variables.get(name2);
    return sources.variables().get(name2) ?? (declaration && evaluateArgument(declaration, "default", NOTHING_KNOWN));
  };
  const evaluationOf = (sources) => new Evaluation(sources.configuration, plan.modules, (name2) => {
    const [now, planned] = [headSources && written(headSources, name2), fromPlan(name2)];
    const isFromOutside = planned !== void 0 && (now === void 0 || !isKnown(now) || !sameMeaning(now, plan.variables[name2]));
    return isFromOutside ? planned : sources.variables().get(name2);
  });
  const baseSources = headSources && revisions.base && sourcesAt(revisions.base.tree);
  const history = /* @__PURE__ */ new Map();
  const at = (commit) => cached(history, commit, () => {
    const tree2 = baseSources && revisions.repository?.treeAt(commit);
    return tree2 && evaluationOf(commit === revisions.base?.commit ? baseSources : sourcesAt(tree2));
  });
  const limits = isWanted ? describeLimits(given, headSources, baseSources) : revisions.base ? [] : [noBaseLimit(revisions)];
  const head = new Evaluation(configuration, plan.modules, fromPlan, plan);
  return { ...given, head, headSources, baseSources, base: revisions.base && at(revisions.base.commit), at, limits };
}

// src/collect/removals.ts
function presenceAtHead({ head, plan }, change, steps) {
  const presence = head.presence(steps);
  if (presence.is === "no-block" || presence.is === "no-key") return presence;
  if (change.reason === "delete_because_no_resource_config") return { is: "no-block", step: steps.length - 1 };
  if (/_(?:count_index|each_key|wrong_repetition|enabled_false)$/.test(change.reason ?? "")) return { is: "no-key", step: steps.length - 1 };
  const isGone = ({ block, key }, at) => !head.plannedKeys(plan.modules.of(steps.slice(0, at)), block)?.includes(key);
  const step = change.reason === "delete_because_no_module" ? change.module.steps.findIndex(isGone) : -1;
  return step < 0 ? presence : { is: presence.is === "unknown" ? "no-block" : "no-key", step };
}
function keyRemoval(subject, steps, absentAtBase) {
  const { head, plan, concealer } = subject;
  const block = head.configuration.block(steps);
  const was = repetitionOfKey(steps.at(-1)?.key);
  const repetition2 = block ? repetitionOf(block) : was;
  const text2 = block?.attributes.get(repetition2)?.text;
  const instances = block && head.scope(plan.modules.of(steps.slice(0, -1)))?.expand(block)?.size;
  const isWholeBlock = instances === 0 || repetition2 !== was;
  return {
    kind: "key",
    subject: formatSteps(isWholeBlock ? withLastKey(steps, void 0) : steps),
    place: placeAt(subject, steps, repetition2),
    repetition: repetition2,
    wasRepetition: repetition2 === was,
    expression: text2 && concealer.showValues && !text2.includes("\n") ? concealer.secrets.scrub(text2) : void 0,
    instances,
    absentAtBase
  };
}
function explainRemoval(subject, history, change) {
  const { head, base } = subject;
  const steps = stepsOf(change);
  if (change.deposed) return { removal: { kind: "deposed", subject: change.address, place: placeAt(subject, steps) } };
  const removed = removedBlockFor(head.configuration, steps);
  if (removed && !removed.keeps)
    return { removal: { kind: "declared", subject: withoutKeys(steps.slice(0, removed.length)), place: placeOf(removed.block) } };
  const [mention] = change.previousAddress && change.reason === "delete_because_no_move_target" ? mentionsOf(head.configuration, steps, "to") : [];
  const now = presenceAtHead(subject, change, steps);
  if (now.is === "declared" || now.is === "unknown")
    return { removal: { kind: "unexplained", subject: change.address, place: placeAt(subject, steps) } };
  const gone = steps.slice(0, now.step + 1);
  const name2 = formatSteps(now.is === "no-block" ? withLastKey(gone, void 0) : gone);
  const earlier = stepsAtBase(change);
  const [then, thenAsMoved] = [earlier, steps].map((address) => base?.presence(address).is ?? "unknown");
  const wasAbsent = [then, thenAsMoved].every((presence) => presence === "no-block" || presence === "no-key");
  const release = base && removedBlockFor(base.configuration, earlier);
  if (release?.keeps && !removed)
    return { removal: { kind: "unprotected", subject: name2, place: placeAtBase(release.block) }, origin: "change" };
  if (wasAbsent && base && mentionsOf(base.configuration, earlier, "from").length === 0) {
    if (history.isDeclaredAtTip(steps)) return { removal: { kind: "stale", subject: name2 } };
    const commit = history.removalOf(earlier);
    if (commit) return { removal: { kind: "pending", subject: name2 }, commit, origin: "base" };
    if (now.is === "no-block" && then === "no-block") return { removal: { kind: "foreign", subject: name2 } };
  }
  if (now.is === "no-key") return { removal: keyRemoval(subject, gone, wasAbsent) };
  if (mention && change.previousAddress && !base?.configuration.block(earlier.slice(0, -1).concat(steps.slice(-1)))) {
    return { removal: { kind: "misdirected", subject: name2, from: change.previousAddress, place: placeOf(mention.block) } };
  }
  const place = placeAtBase(base?.configuration.block(earlier.length === steps.length ? earlier.slice(0, now.step + 1) : earlier));
  const checked = then === "declared";
  return {
    removal: { kind: "block", subject: name2, checked, place: place ?? placeAt(subject, gone.slice(0, -1)) },
    origin: checked && base?.configuration.block(gone) && now.step === steps.length - 1 && change.key === void 0 ? "change" : void 0
  };
}

// src/collect/analysis.ts
function analyse(subject) {
  const { plan, head, base, concealer } = subject;
  const history = new History(subject);
  const explanations = /* @__PURE__ */ new Map();
  const removalOf = (change) => cached(explanations, change, () => explainRemoval(subject, history, change));
  const shifts = findShifts(plan, head);
  const stale = base ? plan.changes.filter((change) => change.action === "delete" && removalOf(change).removal.kind === "stale") : [];
  const match = findMoves({ plan, head, base, excluded: /* @__PURE__ */ new Set([...shifts.flat().flatMap((shift) => shift.changes), ...stale]) });
  for (const { old, next, edited } of match.pairs) {
    if (edited.length > 0)
      concealer.secrets.learnFromChange({ before: old.before, after: next.after, beforeMask: old.beforeMask, afterMask: next.afterMask });
  }
  const causes = new Causes(plan, match.pairing);
  return { ...subject, shifts, match, causes, history, removalOf, cures: predictCures(plan, match.pairing, causes) };
}

// src/collect/describe.ts
init_collections();
init_address();

// src/collect/diffs.ts
var import_node_util3 = require("node:util");
init_prose();

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a4;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a4 = options.timeout) !== null && _a4 !== void 0 ? _a4 : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path18, added, removed, oldPosInc, options) {
    const last = path18.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path18.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path18.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i3 = prefixLen; i3 < oldNormalized.length; i3++) {
      oldValues.add(oldNormalized[i3]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i3 = prefixLen; i3 < newNormalized.length; i3++) {
      newValues.add(newNormalized[i3]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i3 = prefixLen; i3 < norm.length; i3++) {
        if (!Number.isNaN(norm[i3]) && otherValues.has(norm[i3])) {
          skNorm.push(norm[i3]);
          skToOrig.push(i3);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out2 = [];
    function emit(count2, added, removed) {
      if (options.oneChangePerToken) {
        for (let i3 = 0; i3 < count2; i3++) {
          out2.push({ added, removed, count: 1 });
        }
      } else if (count2) {
        out2.push({ added, removed, count: count2 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i3 = 0; i3 < component.count; i3++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out2;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i3 = 0; i3 < array2.length; i3++) {
      if (array2[i3]) {
        ret.push(array2[i3]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i3) {
            const oldValue2 = oldTokens[oldPos + i3];
            return oldValue2.length > value2.length ? oldValue2 : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/plan/diff.ts
init_prose();
init_json();
var MOST_EDITS = 400;
var IDENTIFYING2 = /* @__PURE__ */ new Set(["id", "name"]);
var same = (a, b) => a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
var isText = (value) => typeof value === "string" && value.trimEnd().includes("\n");
var isEncoded = (value) => isObject(value) && ENCODED in value;
function align2(before, after) {
  const keys = (items2) => items2.map((item2) => JSON.stringify(item2));
  const parts2 = diffArrays(keys(before), keys(after), { maxEditLength: MOST_EDITS });
  if (!parts2) return [{ removed: before, added: after, kept: [] }];
  const runs = [];
  for (const part of parts2) {
    let run4 = runs.at(-1);
    if (!run4 || run4.kept.length > 0) runs.push(run4 = { removed: [], added: [], kept: [] });
    run4[part.added ? "added" : part.removed ? "removed" : "kept"] = part.value.map((key) => JSON.parse(key));
  }
  return runs;
}
var DiffWriter = class {
  constructor(forcing) {
    this.forcing = forcing;
  }
  forcing;
  lines = [];
  line(sign, depth, text2) {
    this.lines.push(`${sign} ${"  ".repeat(depth)}${text2}`);
  }
  folded(depth, amount, noun) {
    if (amount > 0) this.line(" ", depth, `# (${count(amount, `unchanged ${noun}`)} hidden)`);
  }
  /** `path` is undefined below a list, where the positions of the two sides need not agree. */
  note(path18, isLeaf) {
    const matches = (forcing) => path18 !== void 0 && (isLeaf || forcing.length === path18.length) && path18.every((step, index2) => forcing[index2] === step);
    return this.forcing.some(matches) ? " # forces replacement" : "";
  }
  whole(sign, depth, label, value, note = "") {
    const nested = (open, close, body2) => {
      this.line(sign, depth, label + open + note);
      body2();
      this.line(sign, depth, close);
    };
    if (isEncoded(value)) nested("jsonencode(", ")", () => this.whole(sign, depth + 1, "", value[ENCODED]));
    else if (isText(value))
      nested(
        "<<-EOT",
        "EOT",
        () => value.trimEnd().split("\n").forEach((text2) => this.line(sign, depth + 1, spellText(text2)))
      );
    else if (typeof value !== "object" || isEmpty(value) || value === null) this.line(sign, depth, label + spell(value) + note);
    else if (Array.isArray(value)) nested("[", "]", () => value.forEach((item2) => this.whole(sign, depth + 1, "", item2)));
    else nested("{", "}", () => this.object(depth + 1, sign === "-" ? value : {}, sign === "-" ? {} : value, void 0));
  }
  object(depth, before, after, path18) {
    const names = Object.keys({ ...before, ...after }).sort();
    const isOneSided = isEmpty(before) || isEmpty(after);
    const present = names.filter(
      (name2) => isOneSided ? !isEmpty(before[name2] ?? after[name2]) : !isEmpty(before[name2]) || !isEmpty(after[name2])
    );
    const shown = present.filter((name2) => !same(before[name2], after[name2]) || IDENTIFYING2.has(name2) && typeof after[name2] === "string");
    const width = Math.min(
      shown.reduce((most, name2) => Math.max(most, spellKey(name2).length), 0),
      40
    );
    for (const name2 of shown) this.value(depth, `${spellKey(name2).padEnd(width)} = `, before[name2], after[name2], path18 && [...path18, name2]);
    this.folded(depth, present.length - shown.length, "attribute");
  }
  sequence(depth, before, after, noun, write) {
    for (const { removed, added, kept } of align2(before, after)) {
      const isEdit = removed.length === added.length && removed.every(isObject) && added.every(isObject);
      if (isEdit) removed.forEach((item2, index2) => this.value(depth, "", item2, added[index2], void 0));
      else {
        for (const item2 of removed) write("-", item2);
        for (const item2 of added) write("+", item2);
      }
      if (kept.length <= 2 && !kept.some((item2) => typeof item2 === "object")) kept.forEach((item2) => write(" ", item2));
      else this.folded(depth, kept.length, noun);
    }
  }
  value(depth, label, before, after, path18) {
    const nested = (open, close, body2, isLeaf = true) => {
      this.line("~", depth, label + open + this.note(path18, isLeaf));
      body2();
      this.line(" ", depth, close);
    };
    if (same(before, after)) this.line(" ", depth, label + spell(after));
    else if (before === void 0 || before === null) this.whole("+", depth, label, after, this.note(path18, true));
    else if (after === void 0 || after === null) this.whole("-", depth, label, before, this.note(path18, true));
    else if (isEncoded(before) && isEncoded(after))
      nested("jsonencode(", ")", () => this.value(depth + 1, "", before[ENCODED], after[ENCODED], void 0));
    else if (isObject(before) && isObject(after) && !isEncoded(before) && !isEncoded(after))
      nested("{", "}", () => this.object(depth + 1, before, after, path18), false);
    else if (Array.isArray(before) && Array.isArray(after)) {
      nested("[", "]", () => this.sequence(depth + 1, before, after, "element", (sign, item2) => this.whole(sign, depth + 1, "", item2)));
    } else if (typeof before === "string" && typeof after === "string" && after !== UNKNOWN && (isText(before) || isText(after))) {
      const lines2 = (text2) => text2.trimEnd().split("\n");
      nested(
        "<<-EOT",
        "EOT",
        () => this.sequence(depth + 1, lines2(before), lines2(after), "line", (sign, text2) => this.line(sign, depth + 1, spellText(text2)))
      );
    } else this.line("~", depth, `${label}${spellText(spell(before))} -> ${spellText(spell(after))}${this.note(path18, true)}`);
  }
};
function diffAttributes(before, after, forcing) {
  const writer = new DiffWriter(forcing);
  writer.object(1, before, after, []);
  return writer.lines;
}
function diffOutput(name2, before, after) {
  const writer = new DiffWriter([]);
  writer.value(0, `output ${spellKey(name2)} = `, before, after, void 0);
  return writer.lines;
}

// src/collect/diffs.ts
init_json();
var TAGS = /* @__PURE__ */ new Set(["tags", "tags_all", "labels", "terraform_labels", "effective_labels"]);
var MOST_LINES = 200;
var HEADINGS = {
  delete: ["-", "will be destroyed"],
  replace: ["-", "must be replaced"],
  unknown: ["!", "has an action that is not known"],
  "create-and-forget": ["+", "will be created anew, and the old object forgotten"],
  forget: [".", "will leave the state, and live on"],
  update: ["~", "will be updated in place"],
  create: ["+", "will be created"],
  read: [".", "will be read during apply"],
  none: [".", "stays as it is"]
};
var ORDER2 = Object.keys(HEADINGS);
function looksTheSame(before, after) {
  if (before === after || isEmpty(before) && isEmpty(after)) return true;
  if (typeof before === "string" && typeof after === "string")
    return embeddedJson(before) !== void 0 && (0, import_node_util3.isDeepStrictEqual)(embeddedJson(before), embeddedJson(after));
  if (Array.isArray(before) && Array.isArray(after))
    return before.length === after.length && before.every((item2, at) => looksTheSame(item2, after[at]));
  return isObject(before) && isObject(after) && Object.keys({ ...before, ...after }).every((name2) => looksTheSame(before[name2], after[name2]));
}
function isCosmetic(change, hide2) {
  if (change.action !== "update" || change.previousAddress || change.importing) return false;
  const matters = (name2) => !TAGS.has(name2) && !hide2.includes(name2) && (isUnknown(change, name2) || !looksTheSame(change.before?.[name2], change.after?.[name2]));
  return !Object.keys({ ...change.before, ...change.after }).some(matters);
}
function diffOf(change, concealer, hide2) {
  const [sign, fate] = HEADINGS[change.action];
  const importId = change.importing?.id;
  const notes2 = [
    change.deposed && "deposed",
    change.previousAddress && `moved from ${change.previousAddress}`,
    change.importing && (importId && concealer.showValues ? `imported from ${concealer.secrets.scrub(importId)}` : "imported")
  ].filter(Boolean);
  const side = (which2) => {
    const values = concealer.side(change, which2);
    const isShown = ([name2]) => !hide2.includes(name2) || change.replacePaths.some(([first]) => first === name2);
    return isObject(values) ? Object.fromEntries(Object.entries(values).filter(isShown)) : {};
  };
  const body2 = ["none", "forget", "read"].includes(change.action) ? [] : diffAttributes(side("before"), side("after"), change.replacePaths);
  const shown = body2.length > MOST_LINES ? [...body2.slice(0, MOST_LINES), `    # (${body2.length - MOST_LINES} more lines)`] : body2;
  const heading = oneLine(`${sign === "." ? "#" : sign} ${change.address}${notes2.length > 0 ? ` (${notes2.join(", ")})` : ""} ${fate}`);
  return { address: change.address, action: change.action, lines: [heading, ...shown] };
}
function describeDiffs(plan, concealer, { budget, hide: hide2 }) {
  const cosmetic = new Set(plan.changes.filter((change) => isCosmetic(change, hide2)));
  const shown = plan.changes.filter(
    (change) => !cosmetic.has(change) && (change.action !== "none" || change.previousAddress || change.importing)
  );
  const rank = (change) => destroys(change) && holdsData(change.type) ? -1 : ORDER2.indexOf(change.action);
  const outputs = [...plan.outputs].filter(([, output]) => output.action !== "none");
  const diffs = [];
  let used = 0;
  const add = (diff) => {
    diffs.push(diff);
    used += diff.lines.reduce((length, line) => length + line.length + 1, 0);
  };
  for (const change of budget > 0 ? shown.sort((a, b) => rank(a) - rank(b)) : []) {
    if (used >= budget) break;
    add(diffOf(change, concealer, hide2));
  }
  for (const [name2, output] of outputs) {
    if (used >= budget) break;
    add({
      address: `output.${name2}`,
      action: "output",
      lines: diffOutput(name2, concealer.side(output, "before", [], 1), concealer.side(output, "after", [], 1)).slice(0, MOST_LINES)
    });
  }
  for (const address of plan.invokedActions) add({ address, action: "unknown", lines: [oneLine(`! ${address} will be invoked`)] });
  return {
    diffs,
    cosmetic: [...cosmetic].map((change) => change.address),
    undiffed: shown.length + outputs.length + plan.invokedActions.length - diffs.length
  };
}

// src/collect/identity.ts
init_text();
init_address();
init_json();
var TIERS = [["prefix"], ["name"], ["locator"], ["label"]];
function identityOf(change, values) {
  const facetsOf = facetsOfType(change.type);
  const known = Object.keys(values).flatMap(facetsOf).filter(
    ({ path: path18 }) => !isEmpty(valueAt(values, path18)) && ![change.beforeMask, change.afterMask, change.unknown].some((mask) => marksAnything(maskAt(mask, path18)))
  ).sort((a, b) => a.title < b.title ? -1 : 1);
  const isOwn = ({ attribute }) => !/_(?:id|arn)$/.test(attribute);
  const telling = TIERS.map((roles) => known.filter((facet) => roles.includes(facet.role) && isOwn(facet))).find(
    (facets) => facets.length > 0
  );
  const compared = known.filter(({ role }) => ["name", "place", "locator"].includes(role) || isGenerator(change.type));
  const digest = (text2) => sha256(`${change.type} ${text2}`).slice(0, 24);
  const spell4 = (facet) => hashKey(valueAt(values, facet.path), facet);
  return {
    key: digest(telling ? telling.map((facet) => `${facet.title}=${spell4(facet)}`).join("\n") : change.block + formatKey(change.key)),
    isWeak: !telling,
    places: Object.fromEntries(compared.map((facet) => [facet.title, digest(spell4(facet))]))
  };
}
function importIdOf({ before, type }) {
  const id = before?.id;
  if (typeof id !== "string" || isGenerator(type) || /_(?:attachment|association|membership|security_group_rule|route|permission|target)$/.test(type))
    return void 0;
  const isName = Object.entries(before ?? {}).some(([name2, value]) => name2 !== "id" && value === id);
  const isServiceId = /^(?:arn:|https:\/\/|\/subscriptions\/|projects\/|[a-z-]+-[\da-f]{8,17}$|[\da-f-]{36}$|Z[A-Z\d]+$)/.test(id);
  return isName || isServiceId ? id : void 0;
}

// src/collect/losses.ts
init_collections();
init_json();

// src/collect/upgrades.ts
init_collections();
init_paths();
init_programs();
init_address();
function lockedVersions(tree2, directory) {
  const providers = parseFile(tree2, join(directory, LOCK_FILE))?.blocks ?? [];
  return new Map(providers.map((block) => [block.labels[0]?.split("/").at(-1) ?? "", String(literalOf(block, "version"))]));
}
function releaseOf(call2) {
  const release = literalOf(call2, "version") ?? literalOf(call2, "source");
  return typeof release === "string" ? /[?&]ref=([^&]+)/.exec(release)?.[1] ?? release : void 0;
}
function upgradeFinder(subject) {
  const { base, head, revisions, stack: stack2, concealer } = subject;
  const locks = once(() => [
    revisions.base && lockedVersions(revisions.base.tree, (stack2.before ?? stack2).directory),
    lockedVersions(revisions.head, stack2.directory)
  ]);
  const upgrade = (name2, from, to) => from && to && from !== to ? { name: name2, from: concealer.secrets.scrub(from), to: concealer.secrets.scrub(to) } : void 0;
  return (change) => {
    if (!base) return void 0;
    for (let depth = 1; depth <= change.module.steps.length; depth++) {
      const call2 = change.module.steps.slice(0, depth);
      const found = upgrade(withoutKeys(call2), releaseOf(base.configuration.block(call2)), releaseOf(head.configuration.block(call2)));
      if (found) return found;
    }
    const [before, after] = [base, head].map((side) => side.configuration.block(stepsOf(change)));
    const provider = change.type.split("_")[0] ?? "";
    const isUntouched = change.action === "replace" && squeeze(before?.text) === squeeze(after?.text);
    return isUntouched ? upgrade(`provider ${provider}`, locks()[0]?.get(provider), locks()[1]?.get(provider)) : void 0;
  };
}

// src/collect/losses.ts
var MOST_FORCING = 5;
function narrow(path18, before, after) {
  const isComparable = isObject(before) && isObject(after) || Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  const steps = isComparable ? Object.keys({ ...before, ...after }) : [];
  const step = sole(steps.filter((one3) => !sameMeaning(child(before, one3), child(after, one3))));
  if (step === void 0) return { path: path18, before, after };
  return narrow(step === ENCODED ? path18 : [...path18, Array.isArray(before) ? Number(step) : step], child(before, step), child(after, step));
}
function forcingOf(change, { concealer, causes }) {
  return [...groupBy(change.replacePaths, formatPath).values()].slice(0, MOST_FORCING).map(([whole]) => {
    const safe = concealer.safePath(change, whole);
    const { path: path18, before, after } = narrow(safe, concealer.side(change, "before", safe), concealer.side(change, "after", safe));
    const waitsFor = (causes.of(change, path18)[0] ?? causes.of(change, whole)[0])?.address;
    return { attribute: concealer.showPath(path18), before: concealer.inSentence(before), after: concealer.inSentence(after), waitsFor };
  });
}
function causeOfReplacement(change, { causes, head }) {
  const lostBehind = (upstream, seen) => upstream.find((other) => other.action === "replace") ?? upstream.filter((other) => other.action === "update" && !seen.includes(other)).map((other) => lostBehind(causes.ofAnyAttribute(other), [...seen, other]))[0];
  if (change.reason === "replace_because_tainted" || change.reason === "replace_by_request") return void 0;
  const lifecycle = blockOf(head.configuration.block(stepsOf(change)), "lifecycle");
  if (change.reason === "replace_by_triggers" && lifecycle) return lostBehind(causes.triggersOf(change, lifecycle), []);
  const found = change.replacePaths.map((path18) => lostBehind(causes.of(change, path18), []));
  return found.every(Boolean) ? found[0] : void 0;
}
function ownerOf(change, { causes }) {
  const links = Object.keys(change.before ?? {}).filter(
    (name2) => !["id", "arn", "name"].includes(name2) && typeof change.before?.[name2] === "string"
  );
  const held = unique(links.flatMap((name2) => causes.destroyedIn(change, [name2]))).filter(
    (other) => other.action === "delete" && other.type !== change.type
  );
  const sharesId = (other) => other.before?.id === change.before?.id;
  const owners = held.filter((other) => !sharesId(other) || change.type.startsWith(`${other.type}_`));
  return owners.find((other) => change.type.startsWith(`${other.type}_`)) ?? sole(owners);
}
function isDriftOf(drift, change) {
  return change?.replacePaths.some(([name2 = ""]) => !sameMeaning(drift.before?.[name2], drift.after?.[name2])) ?? false;
}
function describeLosses(analysis, pairs, withIdentity) {
  const { plan, match, proof, cures, concealer, destroyedAtBase, head } = analysis;
  const moveOf = new Map(pairs.map(({ old }, index2) => [old, index2]));
  const shiftOf = new Map(
    analysis.shifts.flatMap((shifts, index2) => shifts.flatMap(({ changes }) => changes.map((change) => [change, index2])))
  );
  const upgradeOf = upgradeFinder(analysis);
  const drifted = new Set(plan.drift.filter((drift) => isDriftOf(drift, plan.byAddress.get(drift.address))).map((drift) => drift.address));
  const describeDelete = (change) => {
    const explanation = analysis.removalOf(change);
    const refused = match.refused.get(change);
    const id = importIdOf(change);
    const canLeave = withIdentity && explanation.removal.kind === "block" && change.before;
    return {
      ...explanation,
      parent: change.deposed ? void 0 : ownerOf(change, analysis)?.address,
      candidates: match.undecided.get(change)?.map((next) => next.address),
      lookAlike: refused && { address: refused.next.address, differs: refused.facet?.title },
      identity: canLeave ? identityOf(change, canLeave) : void 0,
      importId: id !== void 0 && concealer.showValues && concealer.secrets.scrub(id) === id ? id : void 0
    };
  };
  const describeReplace = (change) => {
    const parent = causeOfReplacement(change, analysis);
    const commit = parent || isThrowAway(change.type, "replace") ? void 0 : analysis.history.causeOfReplacement(change);
    const triggers = blockOf(head.configuration.block(stepsOf(change)), "lifecycle")?.attributes.get("replace_triggered_by")?.text;
    return {
      forcing: forcingOf(change, analysis),
      place: placeAt(analysis, stepsOf(change), String(change.replacePaths[0]?.[0])),
      triggers: change.reason === "replace_by_triggers" ? triggers?.replace(/^\[\s*|,?\s*\]$/g, "").replace(/\s+/g, " ") : void 0,
      imported: change.importing && true,
      parent: parent?.address,
      commit,
      origin: commit && "base",
      isCodeUnchanged: !parent && !commit && analysis.history.wantsTheSameAtBase(change) && !drifted.has(change.address) ? true : void 0
    };
  };
  const curingMove = (change) => {
    if (proof?.destroyed.has(change.address)) return void 0;
    return moveOf.get(cures.get(change) ?? change) ?? (proof && pairs.length > 0 ? 0 : void 0);
  };
  return plan.changes.filter((change) => change.managed && destroys(change)).map((change) => {
    const { address, type, reason } = change;
    const action = change.action === "replace" ? "replace" : "delete";
    const move = action === "replace" ? curingMove(change) : moveOf.get(change);
    if (move !== void 0) {
      const hasHistory = analysis.base && action === "delete";
      const past = hasHistory && { commit: analysis.removalOf(change).commit, upgrade: upgradeOf(change) };
      return { address, type, action, forcing: [], move, ...past };
    }
    const loss = {
      address,
      type,
      action,
      reason,
      forcing: [],
      shift: shiftOf.get(change),
      ...action === "replace" ? describeReplace(change) : describeDelete(change)
    };
    if (destroyedAtBase)
      loss.origin = destroyedAtBase.has(change.previousAddress ?? address) || destroyedAtBase.has(address) ? "base" : "change";
    if (loss.origin !== "base") loss.upgrade = upgradeOf(change);
    return loss;
  });
}

// src/collect/move-facts.ts
init_collections();
init_prose();
init_address();

// src/collect/fixes.ts
init_collections();
init_paths();

// src/moves/blocks.ts
init_collections();
init_address();
var sameStep = (a, b) => a !== void 0 && a.block === b?.block && a.key === b.key;
function optionsFor({ from, to }, onlyRoot) {
  const shortest = Math.min(from.length, to.length);
  let shared = 0;
  while (!onlyRoot && shared < shortest - 1 && sameStep(from[shared], to[shared])) shared++;
  const options = [];
  for (let depth = shared; depth >= 0; depth--) {
    for (let kept = 0; depth + kept < shortest; kept++) {
      const [last, target] = [from.at(-1 - kept), to.at(-1 - kept)];
      options.push({ depth, kept, allKeys: last?.key === void 0 && target?.key === void 0 });
      if (last?.key !== void 0 && last.key === target?.key) options.push({ depth, kept, allKeys: true });
      if (!sameStep(last, target)) break;
    }
  }
  return options;
}
function endpoint2(steps, { depth, kept, allKeys }) {
  const named = steps.slice(depth, steps.length - kept);
  return allKeys ? withLastKey(named, void 0) : named;
}
var Coverage = class {
  byModule = /* @__PURE__ */ new Map();
  instancesOf = /* @__PURE__ */ new Map();
  counts = /* @__PURE__ */ new Map();
  constructor(changes, configuration) {
    const seen = /* @__PURE__ */ new Set();
    for (const change of changes) {
      for (let module2 = change.module; module2; module2 = module2.parent) {
        addTo(this.byModule, module2, change);
        if (seen.has(module2)) continue;
        seen.add(module2);
        const directory = configuration.module(module2.steps)?.directory;
        if (directory !== void 0) addTo(this.instancesOf, directory, module2);
      }
    }
  }
  count(directory, steps, allKeys) {
    const counts = cached(this.counts, `${steps.length} ${directory}`, () => {
      const found = /* @__PURE__ */ new Map();
      for (const module2 of this.instancesOf.get(directory) ?? []) {
        const start2 = module2.steps.length;
        for (const change of this.byModule.get(module2) ?? []) {
          const last = change.module.steps[start2 + steps.length - 1] ?? (change.module.steps.length === start2 + steps.length - 1 ? change : void 0);
          if (!last) continue;
          const outer = steps.length === 1 ? "" : `${formatSteps(change.module.steps.slice(start2, start2 + steps.length - 1))}.`;
          increment(found, `${outer}${last.block}*`);
          increment(found, outer + last.block + formatKey(last.key));
        }
      }
      return found;
    });
    return counts.get(formatSteps(steps) + (allKeys ? "*" : "")) ?? 0;
  }
};
function isAccepted({ from, to, depth, allKeys, pairs: [pair] }, head) {
  if (!pair) return false;
  const [fromText2, toText2] = [formatSteps(from), formatSteps(to)];
  const holds = (outer, inner) => allKeys ? isWithin(inner, outer) : inner.startsWith(`${outer}.`);
  if (holds(fromText2, toText2) || holds(toText2, fromText2)) return false;
  const source = [...pair.old.module.steps.slice(0, depth), ...from];
  const isStillDeclared = allKeys ? head.configuration.block(source) !== void 0 && head.presence(source.slice(0, -1)).is === "declared" : isModule(from.at(-1)) && pair.old.reason !== "delete_because_no_module";
  const isTaken = (end, change, text2) => mentionsOf(head.configuration, stepsOf(change), end).some((mention) => mention.depth === depth && formatSteps(mention[end]) === text2);
  return !isStillDeclared && !isTaken("to", pair.next, toText2) && !isTaken("from", pair.old, fromText2);
}
function dependsOnCaller(module2, text2, seen = /* @__PURE__ */ new Set()) {
  if (!text2 || /\b(?:var|data|module)\./.test(text2)) return true;
  const locals = [...text2.matchAll(/\blocal\.([\w-]+)/g)].map(([, name2 = ""]) => name2).filter((name2) => !seen.has(name2) && seen.add(name2));
  return locals.some((name2) => dependsOnCaller(module2, module2.source.locals.get(name2)?.text, seen));
}
function suitsEveryCaller({ home, from, to, depth }) {
  if (depth === 0) return true;
  const chosenKeys = [...from, ...to].filter((step) => step.key !== void 0 && step.key !== 0);
  const targets = to.filter((step) => step.key !== void 0 && step.key !== 0);
  if (chosenKeys.length > 0) {
    const over = (step) => home.source.declared.get(step.block)?.attributes.get(repetitionOfKey(step.key))?.text;
    return targets.length > 0 && !targets.some((step) => dependsOnCaller(home, over(step)));
  }
  const declared = from.length === 1 ? home.source.declared.get(from[0]?.block ?? "") : void 0;
  return !declared || repetitionOf(declared) !== repetitionOfKey(from[0]?.key);
}
function journeysOf(pairs, whole) {
  if (!whole) return pairs.map((pair) => ({ from: stepsOf(pair.old), to: stepsOf(pair.next), pairs: [pair] }));
  const byModule = /* @__PURE__ */ new Map();
  for (const pair of pairs) {
    const { old, next } = pair;
    if (!sameStep(old, next) || !old.module.parent || !next.module.parent) continue;
    const journeys = cached(byModule, old.module, () => /* @__PURE__ */ new Map());
    cached(journeys, next.module, () => ({ from: old.module.steps, to: next.module.steps, pairs: [] })).pairs.push(pair);
  }
  return [...byModule.values()].flatMap((journeys) => [...journeys.values()]);
}
function collapse(pairs, plan, head, onlyRoot = false) {
  const existing = plan.changes.filter((change) => change.managed && change.before && !change.deposed);
  const coverage = new Coverage(existing, head.configuration);
  const done = /* @__PURE__ */ new Set();
  const chosen = [];
  const targets = /* @__PURE__ */ new Set();
  for (const whole of [true, false]) {
    const candidates = /* @__PURE__ */ new Map();
    for (const journey of journeysOf(whole ? pairs : pairs.filter((pair) => !done.has(pair)), whole)) {
      for (const option of optionsFor(journey, onlyRoot)) {
        const home = head.configuration.module(journey.from.slice(0, option.depth));
        if (home?.directory === void 0 || !whole && option.kept > 0) continue;
        const [from, to] = [endpoint2(journey.from, option), endpoint2(journey.to, option)];
        const candidate = cached(candidates, `${home.directory}
${formatSteps(from)}
${formatSteps(to)}`, () => ({
          ...option,
          home,
          from,
          to,
          pairs: []
        }));
        for (const pair of journey.pairs) candidate.pairs.push(pair);
      }
    }
    const best = [...candidates.values()].sort(
      (a, b) => b.pairs.length - a.pairs.length || b.depth - a.depth || b.kept - a.kept || Number(b.allKeys) - Number(a.allKeys)
    );
    for (const block of best) {
      if (block.pairs.some((pair) => done.has(pair))) continue;
      const directory = block.home.directory ?? "";
      const isLastResort = !whole && block.depth === 0 && block.pairs.length === 1 && (!block.allKeys || block.pairs[0]?.old.key === void 0);
      const target = `${directory}
${formatSteps(block.to)}`;
      const isExact = () => coverage.count(directory, block.from, block.allKeys) === block.pairs.length && coverage.count(directory, block.to, block.allKeys) === 0;
      if (!isLastResort && (targets.has(target) || !isExact() || !isAccepted(block, head) || !suitsEveryCaller(block))) continue;
      for (const pair of block.pairs) done.add(pair);
      targets.add(target);
      chosen.push(block);
    }
  }
  const order = (block) => `${block.home.directory} ${formatSteps(block.from)}`;
  return chosen.sort((a, b) => compareText(order(a), order(b)));
}

// src/moves/corrections.ts
init_collections();
init_address();
function rightEnd(mention, covered, wanted) {
  const { depth } = mention;
  const kept = covered.length - depth - mention.to.length;
  const isAlike = (a, b) => formatSteps(a) === formatSteps(b);
  if (!isAlike(covered.slice(0, depth), wanted.slice(0, depth)) || !isAlike(covered.slice(covered.length - kept), wanted.slice(wanted.length - kept)))
    return void 0;
  const named = wanted.slice(depth, wanted.length - kept);
  if (named.length === 0 || isModule(named.at(-1)) !== isModule(mention.to.at(-1))) return void 0;
  const keepsKeys = movesAllInstances(mention) && named.at(-1)?.key === covered.at(-1 - kept)?.key;
  return formatSteps(keepsKeys ? withLastKey(named, void 0) : named);
}
function findCorrections(pairs, { plan, head, base }) {
  const proposals = [];
  for (const pair of pairs) {
    const [old, next] = [stepsOf(pair.old), stepsOf(pair.next)];
    const wasAtBase = (mention, steps) => base !== void 0 && mentionsOf(base.configuration, steps, "to").some((other) => formatSteps(other.from) === formatSteps(mention.from));
    for (const mention of mentionsOf(head.configuration, next, "to")) {
      proposals.push({ mention, end: "from", address: rightEnd(mention, next, old), isHistory: wasAtBase(mention, next), pair });
    }
    for (const mention of pair.old.previousAddress ? mentionsOf(head.configuration, old, "to") : []) {
      if (!wasAtBase(mention, old)) proposals.push({ mention, end: "to", address: rightEnd(mention, old, next), isHistory: false, pair });
    }
  }
  if (proposals.length === 0) return [];
  const paired = new Set(pairs.map(({ old }) => old));
  const carried = plan.changes.filter((change) => change.previousAddress && !paired.has(change));
  const working = new Set(carried.flatMap((change) => mentionsOf(head.configuration, stepsOf(change), "to").map(({ block }) => block)));
  const corrected = /* @__PURE__ */ new Set();
  return [...groupBy(proposals, ({ mention }) => mention.block).values()].flatMap((group) => {
    const [{ mention, end, isHistory }] = group;
    const address = sole(unique(group.map((proposal) => proposal.end === end ? proposal.address : void 0)));
    const covered = group.map(({ pair }) => pair);
    const isEditable = mention.module.directory !== void 0 && (isHistory || !working.has(mention.block));
    if (address === void 0 || !isEditable || covered.some((pair) => corrected.has(pair))) return [];
    if (isHistory && isModule(mention.to.at(-1))) return [];
    for (const pair of covered) corrected.add(pair);
    return [{ mention, end, address, isHistory, pairs: covered }];
  });
}

// src/collect/fixes.ts
init_address();
function fileFor({ directory = ".", source }) {
  const inUse = [...new Set(blocksOf(source, "moved").map((block) => block.file))];
  const dedicated = inUse.filter(
    (file) => file && /\.(?:tf|tofu)$/.test(file) && ![...source.declared.values()].some((block) => block.file === file)
  );
  return source.files.find((file) => file === join(directory, "moved.tofu")) ?? sole(dedicated) ?? join(directory, "moved.tf");
}
function describeBlock(analysis, { home, from, to, pairs }) {
  const outer = pairs[0]?.next.module.steps.slice(0, home.path.split(".").length >> 1) ?? [];
  const deleted = pairs[0]?.evidence.find((evidence) => evidence.kind === "deleted-block");
  const deletedBlock = deleted && "place" in deleted ? deleted.place : void 0;
  return { from: formatSteps(from), to: formatSteps(to), within: home.path, place: placeAt(analysis, [...outer, ...to]), deletedBlock };
}
function asEdit({ mention, end, address, pairs }) {
  const { file, attributes } = mention.block;
  const attribute = attributes.get(end);
  if (!file || !attribute || formatSteps(mention[end]) === address) return [];
  const spell4 = (text2) => file.endsWith(".json") ? JSON.stringify(text2).slice(1, -1) : text2;
  return [{ fact: { file, line: attribute.line, replace: spell4(attribute.text), with: spell4(address) }, pairs: [pairs] }];
}
function asChain({ mention, address, pairs }) {
  return formatSteps(mention.from) === address ? [] : [{ home: mention.module, from: parseAddress(address), to: mention.from, pairs }];
}
function planFixes(analysis, pairs, onlyRoot = false) {
  const corrections = findCorrections(pairs, analysis.match.pairing.input);
  const corrected = new Set(corrections.flatMap((correction) => correction.pairs));
  const rest = corrected.size > 0 ? pairs.filter((pair) => !corrected.has(pair)) : pairs;
  const blocks = [
    ...corrections.filter(({ isHistory }) => isHistory).flatMap(asChain),
    ...collapse(rest, analysis.plan, analysis.head, onlyRoot)
  ];
  const appended = [...groupBy(blocks, ({ home }) => home.directory).values()].map((group) => ({
    fact: { file: fileFor(group[0].home), blocks: group.map((block) => describeBlock(analysis, block)) },
    pairs: group.map((block) => block.pairs)
  }));
  return [...corrections.filter(({ isHistory }) => !isHistory).flatMap(asEdit), ...appended];
}

// src/collect/move-facts.ts
var MOST_VALUES = 3;
var SENTENCES = {
  list: "the item at the old index of the list is the new key",
  key: "same key, and nothing else differs",
  "name-as-key": "the name of one is the key of the other, and nothing else differs",
  "same-block": "the same block declares both, and nothing else differs",
  "same-name": "same resource name in another module, and nothing else differs",
  "same-body": "its block left as a block with the same arguments came",
  "deleted-block": "a `moved` block that this change deleted said so",
  "mistyped-block": "a `moved` block almost says so"
};
function spellEvidence(evidence, { old, next }, { concealer }) {
  switch (evidence.kind) {
    case "values":
      return evidence.facets.slice(0, MOST_VALUES).map(({ title, path: path18 }) => {
        const value = concealer.inSentence(concealer.side({ ...old, afterMask: next.afterMask }, "before", path18));
        return value === void 0 || value === "null" ? `same \`${title}\`` : `same \`${title}\`: ${code(value)}`;
      });
    case "follows":
      return [`its \`${evidence.facet.title}\` refers to ${code(evidence.target.address)}, which moves too`];
    case "user":
      return [`${code(evidence.user)} held the old object's value and now refers to the new one`];
    case "siblings":
      return [`${count(evidence.count, "other object")} made the same move`];
    default:
      return [SENTENCES[evidence.kind]];
  }
}
function keptPairs({ match, proof }) {
  return proof?.withdrawn.size ? match.pairs.filter((pair) => !proof.withdrawn.has(pair)) : match.pairs;
}
function describeMoves(analysis, pairs, withRootFixes) {
  const { proof, stack: stack2 } = analysis;
  const fixes = planFixes(analysis, pairs);
  const fixOf = /* @__PURE__ */ new Map();
  fixes.forEach((fix, index2) => fix.pairs.forEach((group) => group.forEach((pair) => fixOf.set(pair, index2))));
  const moves = pairs.map((pair) => {
    const evidence = pair.evidence.flatMap((one3) => spellEvidence(one3, pair, analysis));
    if (pair.edited.length > 0) evidence.push(`also edited: ${unique(pair.edited.map(({ attribute }) => code(attribute))).join(", ")}`);
    const doubtful = proof ? [] : pair.edited.filter((facet) => facet.role !== "label" && !isSize(pair.old, facet));
    const forcing = proof?.stillDestroys.get(pair);
    const status = forcing ? "still-destroys" : proof ? "verified" : "likely";
    return {
      from: pair.old.previousAddress ?? pair.old.address,
      to: pair.next.address,
      type: pair.old.type,
      status,
      evidence,
      forcing: forcing ?? (doubtful.length > 0 ? doubtful.map(({ attribute }) => attribute) : void 0),
      fix: fixOf.get(pair)
    };
  });
  const isShared = fixes.some(({ fact }) => "blocks" in fact && fact.blocks.some((block) => block.within !== ""));
  return {
    moves,
    fixes: fixes.map(({ fact }) => fact),
    rootFixes: withRootFixes && isShared ? planFixes(analysis, pairs, true).map(({ fact }) => fact) : void 0,
    withdrawn: [...proof?.withdrawn ?? []].map(([{ old, next }, why2]) => ({ from: old.address, to: next.address, why: why2 })),
    unproved: proof ? void 0 : analysis.unproved ?? (stack2.planFile ? "a saved plan cannot be planned again" : "no second plan was run")
  };
}
function describeShifts(analysis) {
  const { concealer } = analysis;
  return analysis.shifts.map((shifts) => ({
    attribute: shifts[0].facet,
    updated: shifts.flatMap(({ changes }) => changes.filter((change) => change.action === "update").map((change) => change.address)),
    blocks: shifts.map(({ module: module2, block, survivors, forEach }) => {
      const keyOf2 = (key, index2) => concealer.showValues && key !== "" ? quote(concealer.secrets.scrub(key)) : `"KEY_${index2}"`;
      const steps = [...module2.steps, { block, key: void 0 }];
      const moves = survivors.map(({ index: index2, key }) => ({ from: block + formatKey(index2), to: `${block}[${keyOf2(key, index2)}]` }));
      return { address: formatSteps(steps), name: block, place: placeAt(analysis, steps, "count"), forEach, moves };
    })
  }));
}

// src/collect/remarks.ts
init_collections();
init_prose();
init_address();
init_json();
var PROTECTION = /^(?:(?:enable_)?(?:deletion|delete|termination)_protect(?:ion|ed)(?:_enabled)?|disable_api_termination|purge_protection_enabled)$/;
var RECKLESSNESS = /^(?:force_destroy|force_delete|skip_final_snapshot|delete_contents_on_destroy)$/;
var isOn = (value) => value === true || value === "ACTIVE" || value === "ENABLED";
function remark(analysis, change, about, attribute) {
  return { address: change.address, type: change.type, about, place: placeAt(analysis, stepsOf(change), attribute) };
}
function remarksOn(analysis, changes, aboutOf) {
  return changes.flatMap((change) => {
    const about = aboutOf(change);
    return about.length > 0 ? [remark(analysis, change, about, about[0])] : [];
  });
}
function reverts(stored, real, planned, path18) {
  if (sameMeaning(stored, real) || sameMeaning(real, planned)) return [];
  if (path18.length > 1 || ![stored, real, planned].some(isObject)) return sameMeaning(stored, planned) ? [path18] : [];
  const names = Object.keys(Object.assign({}, ...[stored, real].filter(isObject)));
  return names.flatMap((name2) => reverts(child(stored, name2), child(real, name2), child(planned, name2), [...path18, name2]));
}
function describeDrift(analysis) {
  const { plan, head, concealer } = analysis;
  const planned = (drift) => plan.byAddress.get(drift.address);
  const vanished = plan.drift.filter((drift) => drift.action === "delete" && planned(drift)?.action === "create");
  const edited = plan.drift.filter((drift) => drift.action === "update" && ["update", "replace"].includes(planned(drift)?.action ?? ""));
  const ignoresChanges = (change) => blockOf(head.configuration.block(stepsOf(change)), "lifecycle")?.attributes.has("ignore_changes") ?? false;
  return {
    vanished: vanished.map((drift) => ({ ...remark(analysis, drift, []), ignoresChanges: ignoresChanges(drift) })),
    reverted: remarksOn(analysis, edited, (drift) => {
      const change = planned(drift) ?? drift;
      const paths = reverts(drift.before, drift.after, change.after, []).filter(
        ([name2]) => name2 !== "tags_all" && !isUnknown(change, String(name2))
      );
      return paths.map((path18) => concealer.showPath(concealer.safePath(change, path18)));
    })
  };
}
function describeDeferredReads(analysis) {
  const { plan, head, causes } = analysis;
  const reads = plan.changes.filter(
    (change) => change.action === "read" && change.reason !== "read_because_config_unknown" && change.reason !== "read_because_check_nested"
  );
  const affected = /* @__PURE__ */ new Map();
  for (const change of reads.length > 0 ? plan.changes : []) {
    if (change.action === "update" || change.action === "replace")
      for (const cause of causes.ofAnyAttribute(change)) addTo(affected, cause, change.address);
  }
  return reads.flatMap((read) => {
    const steps = stepsOf(read);
    const holder = steps.map((_, at) => steps.slice(0, steps.length - at)).find((part) => head.configuration.block(part)?.attributes.has("depends_on"));
    const addresses = affected.get(read);
    if (!holder || !addresses) return [];
    return [
      {
        address: read.address,
        type: read.type,
        about: [formatSteps(holder)],
        place: placeAt(analysis, holder, "depends_on"),
        affected: addresses
      }
    ];
  });
}
function describeProtection(analysis, lost) {
  const { plan, base, head } = analysis;
  const preventsDestroy = (block) => literalOf(blockOf(block, "lifecycle"), "prevent_destroy") === true;
  const lostGuard = /* @__PURE__ */ new Map();
  const losesGuard = (change) => base !== void 0 && cached(lostGuard, blockAddress(change), () => {
    const now = head.configuration.block(stepsOf(change));
    const guard = blockOf(now, "lifecycle")?.attributes.get("prevent_destroy");
    return preventsDestroy(base.configuration.block(stepsAtBase(change))) && now?.file !== void 0 && (!guard || guard.text === "false");
  });
  const switched = ({ before = {}, after = {}, action }) => {
    const isLost = (name2) => PROTECTION.test(name2) && isOn(before[name2]) && after[name2] !== void 0 && !isOn(after[name2]);
    return action === "none" ? [] : Object.keys(before).filter((name2) => isLost(name2) || RECKLESSNESS.test(name2) && !isOn(before[name2]) && isOn(after[name2]));
  };
  const keptName = (change) => {
    const { names = [], uniqueName } = knowledgeOf(change.type) ?? {};
    const isKept = (name2) => !isUnknown(change, name2) && sameMeaning(change.before?.[name2], change.after?.[name2]);
    const staysPut = ["region", "project", "location", "zone", "vpc_id", ...names].every(isKept);
    return uniqueName && change.actions[0] === "create" && staysPut ? names.filter((name2) => meaningOf(change.before?.[name2]) !== "") : [];
  };
  const kept = plan.changes.filter((change) => change.managed && change.before && change.after);
  return {
    unprotected: remarksOn(analysis, kept, (change) => [...switched(change), ...losesGuard(change) ? ["prevent_destroy"] : []]),
    guarded: remarksOn(
      analysis,
      lost,
      ({ before = {} }) => Object.keys(before).filter((name2) => isOn(before[name2]) && PROTECTION.test(name2) && !name2.startsWith("purge"))
    ),
    nameClashes: remarksOn(analysis, lost, keptName)
  };
}
function describeEmptyState(analysis) {
  const { plan, base, stack: stack2, revisions, headSources, baseSources, concealer } = analysis;
  if (!base || !baseSources || !headSources || !revisions.base || !hasEmptyState(plan)) return void 0;
  const earlier = stack2.before ?? stack2;
  const existed = baseSources.unit !== void 0 || [...base.configuration.root.source.declared.values()].some((block) => block.type !== "data");
  if (!existed) return void 0;
  const [from, to] = [stateIn(revisions.base.tree, earlier, baseSources), stateIn(revisions.head, stack2, headSources)];
  const backends = [baseSources, headSources].map(({ configuration }) => backendOf(configuration.root.source));
  const settings = [backendIn(revisions.base.tree, earlier, baseSources), backendIn(revisions.head, stack2, headSources)].map(
    (backend) => JSON.stringify(backend)
  );
  const changed = [
    earlier.directory !== stack2.directory ? `it moved here from ${code(earlier.directory)}` : void 0,
    workspaceOf(earlier) !== workspaceOf(stack2) ? "its workspace changed" : void 0
  ].filter(isDefined);
  const isBackendEdited = settings[0] !== settings[1] || squeeze(backends[0]?.text) !== squeeze(backends[1]?.text);
  const isElsewhere = from && to ? from.key !== to.key : isBackendEdited || changed.length > 0;
  return {
    addresses: plan.changes.filter((change) => change.action === "create").map((change) => change.address),
    changed: !isElsewhere ? [] : changed.length > 0 ? changed : ["its backend changed"],
    from: from && concealer.showValues ? concealer.secrets.scrub(from.label) : void 0,
    place: placeOf(backends[1])
  };
}
function describeRemarks(analysis, saved) {
  const { plan, concealer } = analysis;
  const lost = plan.changes.filter((change) => change.managed && destroys(change) && !saved.has(change));
  const having = (...actions) => plan.changes.filter((change) => actions.includes(change.action));
  return {
    ...describeDrift(analysis),
    ...describeProtection(analysis, lost),
    deferredReads: describeDeferredReads(analysis),
    emptyState: describeEmptyState(analysis),
    forgotten: having("forget", "create-and-forget").map((change) => remark(analysis, change, [])),
    unknownActions: having("unknown").map((change) => remark(analysis, change, change.actions.map(String))),
    failedChecks: plan.failedChecks.map(({ address, problems }) => ({
      address,
      type: "check",
      about: problems.map((problem) => concealer.secrets.scrub(problem))
    }))
  };
}

// src/collect/describe.ts
function countChanges(plan) {
  const counts = { ...NO_COUNTS };
  for (const { managed, action, previousAddress, importing } of plan.changes) {
    if (!managed) continue;
    if (action === "create" || action === "create-and-forget") counts.create++;
    if (action === "forget" || action === "create-and-forget") counts.forget++;
    if (action === "update" || action === "replace") counts[action]++;
    if (action === "delete") counts.destroy++;
    if (previousAddress) counts.move++;
    if (importing) counts.import++;
  }
  return counts;
}
function withoutSecretKeys(facts, plan, secrets) {
  const keys = /* @__PURE__ */ new Set();
  for (const change of plan.changes) for (const { key } of [...change.module.steps, change]) if (typeof key === "string") keys.add(key);
  const secretKeys = [...keys].filter((key) => secrets.scrubKey(key) !== key);
  if (secretKeys.length === 0) return facts;
  const hide2 = (text2) => secretKeys.reduce((rest, key) => rest.replaceAll(formatKey(key), () => formatKey(secrets.scrubKey(key))), text2);
  const isWritable = JSON.stringify(facts.fixes) === JSON.stringify(facts.fixes, (_, value) => typeof value === "string" ? hide2(value) : value);
  const unwritable = { fixes: [], rootFixes: void 0, moves: facts.moves.map((move) => ({ ...move, fix: void 0 })) };
  const limits = [
    ...facts.limits,
    `An instance key holds a secret, and is hidden.${isWritable ? "" : " The `moved` blocks would have to spell it, so none are offered."}`
  ];
  return JSON.parse(
    JSON.stringify({ ...facts, ...isWritable ? {} : unwritable, limits }),
    (_, value) => typeof value === "string" ? secrets.scrubKey(hide2(value)) : value
  );
}
function describe(analysis, options) {
  const { plan, stack: stack2, concealer, match, head, cures } = analysis;
  const pairs = keptPairs(analysis);
  const counts = countChanges(plan);
  const modules = /* @__PURE__ */ new Map();
  for (const { directory, path: path18 } of options.isOneOfMany ? head.configuration.modules() : [])
    if (directory !== void 0) addTo(modules, directory, path18);
  const hasOtherChanges = plan.invokedActions.length > 0 || [...plan.outputs.values(), ...plan.changes].some(({ action }) => action !== "none" && action !== "read");
  const facts = {
    ...emptyFacts(stack2),
    ...describeMoves(analysis, pairs, options.isOneOfMany),
    ...describeRemarks(analysis, /* @__PURE__ */ new Set([...pairs.map(({ old }) => old), ...cures.keys()])),
    ...describeDiffs(plan, concealer, options),
    limits: analysis.limits,
    counts,
    isEmptied: counts.destroy > 1 && plan.changes.every((change) => change.action === "delete") && head.configuration.root.source.declared.size === 0,
    hasChanges: hasOtherChanges || counts.move + counts.import > 0,
    losses: describeLosses(analysis, pairs, options.isOneOfMany),
    shifts: describeShifts(analysis),
    modules: Object.fromEntries(modules),
    arrivals: options.isOneOfMany ? [...match.pairing.news].map((next) => ({ address: next.address, identity: identityOf(next, next.after ?? {}) })) : [],
    partial: plan.complete ? [] : ["targeted"]
  };
  return withoutSecretKeys(facts, plan, concealer.secrets);
}

// src/collect/requests.ts
init_paths();
init_text();
init_programs();
init_stack();
function downloadedModules(configuration) {
  const calls = configuration.modules().flatMap(({ source }) => [...source.declared.values()].filter((block) => block.type === "module"));
  return calls.filter((call2) => !isLocalSource(String(literalOf(call2, "source")))).map((call2) => ["source", "version"].map((name2) => call2.attributes.get(name2)?.text).join(" "));
}
function neededProviders(configuration) {
  return configuration.modules().flatMap(({ source }) => [
    ...blocksOf(source, "terraform").map((block) => squeeze(blockOf(block, "required_providers")?.text)),
    ...[...source.declared.values(), ...blocksOf(source, "provider")].map(
      (block) => block.type === "module" ? "" : block.labels[0]?.split("_")[0] ?? ""
    )
  ]);
}
function requestFor(tree2, stack2) {
  const sources = readSources(tree2, stack2);
  const { unit, configuration } = sources;
  const downloaded = downloadedModules(configuration);
  const needs = [.../* @__PURE__ */ new Set([...downloaded, ...neededProviders(configuration)])].sort();
  const engine = stack2.tool ?? tree2.list(stack2.directory).some((name2) => name2.includes("tofu"));
  return {
    stack: stack2,
    isUnit: unit !== void 0,
    sourceDirectory: unit?.sourceDirectory,
    backend: backendIn(tree2, stack2, sources),
    downloadsModules: downloaded.length > 0,
    encryptsState: blocksOf(configuration.root.source, "terraform").some((block) => blockOf(block, "encryption")),
    providersKey: sha256(JSON.stringify([unit ? stack2.name : engine, tree2.read(join(stack2.directory, LOCK_FILE)), needs]))
  };
}
function learnFromSources(secrets, tree2, stack2) {
  const { configuration, variables } = readSources(tree2, stack2);
  const declarations = configuration.root.source.variables;
  const learn = (name2, value) => {
    const isSecret = ["sensitive", "ephemeral"].some((mark) => literalOf(declarations.get(name2), mark) === true);
    if (value !== void 0 && isKnown(value)) secrets.learnFromVariable(name2, value, isSecret);
  };
  const pairs = [...flagValues(stack2.planArgs, "var"), ...stack2.backendConfig].map((setting) => /^([^=]+)=(.*)$/s.exec(setting) ?? []);
  const backend = readSettings(
    tree2,
    backendFiles(stack2).map((file) => join(stack2.directory, file))
  );
  for (const [name2, value] of [...variables(), ...backend]) learn(name2, value);
  for (const [, name2, value] of pairs) if (name2) learn(name2, value);
  for (const [name2, declaration] of declarations) {
    learn(name2, evaluateArgument(declaration, "default", NOTHING_KNOWN));
    learn(name2, stack2.env[`TF_VAR_${name2}`] ?? process.env[`TF_VAR_${name2}`]);
  }
  for (const file of varFilesOf(tree2, stack2.directory, varFilesGiven(stack2))) {
    if (parseFile(tree2, file)?.broken)
      secrets.declare(
        tree2.read(file)?.replace(/^\s*"?[\w-]+"?\s*[=:]/gm, "").match(/[^\s"',{}[\]]{4,}/g) ?? []
      );
  }
}

// src/collect/second-plans.ts
init_collections();
init_errors();
init_paths();
init_prose();
init_programs();
init_read();

// src/rules/hcl.ts
init_errors();
init_prose();
init_address();
function blocksText(blocks) {
  return blocks.map(({ from, to }) => `moved {
  from = ${from}
  to   = ${to}
}
`).join("\n");
}
function removedBlockText(from) {
  return `removed {
  from = ${from}

  lifecycle {
    destroy = false
  }
}
`;
}
function importBlockText(to, id) {
  return `import {
  to = ${to}
  id = ${quote(id ?? "IMPORT_ID")}
}
`;
}
function toFix(fact) {
  return "blocks" in fact ? { file: fact.file, append: blocksText(fact.blocks) } : fact;
}
function correctLine(text2, fix) {
  const at = text2.indexOf(fix.replace, text2.search(/[=:]/) + 1);
  return at < 0 ? void 0 : text2.slice(0, at) + fix.with + text2.slice(at + fix.replace.length);
}
function applyFix(text2, fix) {
  if ("append" in fix) {
    const gap = /^\ufeff?$|\n\r?\n$/.test(text2) ? "" : text2.endsWith("\n") ? "\n" : "\n\n";
    return text2 + (gap + fix.append).replaceAll("\n", text2.includes("\r\n") ? "\r\n" : "\n");
  }
  const lines2 = text2.split("\n");
  const corrected = correctLine(lines2[fix.line - 1] ?? "", fix);
  if (corrected === void 0)
    throw new ReviewError(`${code(`${fix.file}:${fix.line}`)} does not say ${code(fix.replace)}. Change it to ${code(fix.with)} by hand.`);
  return lines2.with(fix.line - 1, corrected).join("\n");
}

// src/collect/second-plans.ts
var MOST_ATTEMPTS = 3;
var LINES_PER_BLOCK = 5;
function destroyedIn(plan) {
  return new Set(plan.changes.filter((change) => change.managed && destroys(change)).map((change) => change.address));
}
function overlayOf(fixes, { revisions }) {
  const files = /* @__PURE__ */ new Map();
  for (const { fact } of fixes) files.set(fact.file, applyFix(files.get(fact.file) ?? revisions.head.read(fact.file) ?? "", toFix(fact)));
  return files;
}
function blamed(error, fixes, files) {
  const rejected = /* @__PURE__ */ new Map();
  for (const { summary, detail, place } of error.diagnostics) {
    for (const { fact, pairs } of fixes) {
      const linesFromEnd = place?.file === fact.file ? (files.get(fact.file)?.split("\n").length ?? 0) - place.line : -1;
      const pointedAt = "blocks" in fact ? pairs.length - 1 - Math.floor(linesFromEnd / LINES_PER_BLOCK) : Math.abs((place?.line ?? 0) - fact.line) <= 2 ? 0 : -1;
      const isNamed = ({ old, next }) => /\bmove/i.test(summary + detail) && [old, next].some(({ address }) => detail.includes(address));
      const groups = linesFromEnd >= 0 && pairs[pointedAt] ? [pairs[pointedAt]] : pairs.filter((group) => group.some(isNamed));
      for (const pair of groups.flat()) rejected.set(pair, summary);
    }
  }
  return rejected;
}
function readProof(second, pairs, withdrawn, { concealer }) {
  const stillDestroys = /* @__PURE__ */ new Map();
  for (const pair of pairs) {
    const change = second.byAddress.get(pair.next.address);
    if (change?.previousAddress !== (pair.old.previousAddress ?? pair.old.address)) withdrawn.set(pair, "the engine did not make this move");
    else if (destroys(change))
      stillDestroys.set(pair, unique(change.replacePaths.map((path18) => concealer.showPath(concealer.safePath(change, path18)))));
  }
  return { stillDestroys, withdrawn, destroyed: destroyedIn(second) };
}
async function proveMoves(analysis, session) {
  const withdrawn = /* @__PURE__ */ new Map();
  const scrub = (text2) => analysis.concealer.secrets.scrub(text2);
  for (let attempt = 1; ; attempt++) {
    const pairs = analysis.match.pairs.filter((pair) => !withdrawn.has(pair));
    if (pairs.length === 0) return void (analysis.proof = { stillDestroys: /* @__PURE__ */ new Map(), withdrawn, destroyed: destroyedIn(analysis.plan) });
    const fixes = planFixes(analysis, pairs);
    const files = overlayOf(fixes, analysis);
    try {
      const second = readPlan(await session.replan(files, analysis.plan.variables, false));
      return void (analysis.proof = readProof(second, pairs, withdrawn, analysis));
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error;
      const rejected = blamed(error, fixes, files);
      if (rejected.size === 0 && withdrawn.size === 0) {
        return void (analysis.unproved = `the second plan failed with ${code(scrub(error.diagnostics[0]?.summary ?? error.message))}`);
      }
      const isLast = attempt === MOST_ATTEMPTS || rejected.size === 0;
      for (const pair of isLast ? pairs : rejected.keys()) withdrawn.set(pair, scrub(rejected.get(pair) ?? "the second plan kept failing"));
    }
  }
}
function callsOf(configuration) {
  const calls = configuration.modules().flatMap(({ path: path18, source }) => [...source.declared].map(([name2, block]) => ({ path: path18, name: name2, block })));
  return JSON.stringify(
    calls.filter(({ block }) => block.type === "module").map(({ path: path18, name: name2, block }) => [path18 + name2, literalOf(block, "source"), literalOf(block, "version")]).sort()
  );
}
async function planBase(analysis, session) {
  const { revisions, base, head, stack: stack2, headSources, baseSources } = analysis;
  if (!revisions.base || !base || stack2.before?.directory !== void 0 && stack2.before.directory !== stack2.directory) return;
  const { tree: tree2 } = revisions.base;
  let changed = changedFiles(revisions);
  if (headSources?.unit) {
    const settings = [headSources, baseSources].flatMap((sources) => [...sources?.unit?.includes ?? [], ...sources?.unit?.reads ?? []]);
    if (changed.some((file) => settings.includes(file) || isInside(file, stack2.directory) && !MODULE_FILE.test(file))) return;
    changed = changed.filter(
      (file) => base.configuration.modules().some(({ directory }) => directory !== void 0 && isInside(file, directory))
    );
  }
  const overlay = new Map(
    changed.map((file) => [file, tree2.differences.get(file)?.isLink ? tree2.read(file) ?? null : tree2.bytes(file) ?? null])
  );
  const reinstall = changed.some((file) => basename(file) === LOCK_FILE && isInside(file, stack2.directory)) || callsOf(base.configuration) !== callsOf(head.configuration);
  try {
    analysis.destroyedAtBase = destroyedIn(readPlan(await session.replan(overlay, analysis.plan.variables, reinstall)));
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error;
    analysis.limits.push("The base commit could not be planned against this state, so it is not known whether it plans the same destroys.");
  }
}

// src/collect/collect.ts
var MOST_AT_ONCE = 8;
var LONGEST_DETAIL = 3e3;
function failure(stack2, error, secrets) {
  const scrub = (text2) => shorten(secrets.scrub(text2), LONGEST_DETAIL);
  const diagnostics = error instanceof ReviewError ? error.diagnostics : [];
  return {
    ...emptyFacts(stack2),
    error: {
      message: scrub(explain(error)),
      diagnostics: diagnostics.map((one3) => ({ ...one3, summary: scrub(one3.summary), detail: scrub(one3.detail) }))
    }
  };
}
async function readSaved(stack2, engine, { revisions }) {
  const file = stack2.planFile ?? "-";
  if (file !== "-") {
    const about = import_node_fs13.default.statSync(file);
    if (about.isDirectory()) throw new ReviewError(`${code(file)} is a folder. Name the plan file in it.`);
    refuseOversized(about.size);
  }
  const bytes = file === "-" ? await (0, import_consumers.buffer)(process.stdin) : import_node_fs13.default.readFileSync(file);
  refuseOversized(bytes.length);
  const isBinary = bytes.toString("latin1", 0, 2) === "PK" || /^\s*\{\s*"(?:meta|encrypted_data|remote_plan_format)"/.test(bytes.toString("latin1", 0, 40));
  if (!isBinary) return decode(bytes);
  await loadHclParser();
  return (await engine()).show(requestFor(revisions.head, stack2), bytes);
}
function withSettings(facts, { stack: stack2, revisions, headSources, concealer }, planned) {
  const has = (flag) => planned?.args.some((arg) => flag.test(arg)) ?? false;
  const partial2 = {
    targeted: facts.partial.length > 0 || has(/^--?(?:target|exclude)/),
    unrefreshed: has(/^--?refresh=false$/),
    mocked: planned?.usesMockOutputs
  };
  const backend = planned?.backend;
  const state = backend ? locate(backend, stack2.directory, planned?.workspace) : headSources && stateIn(revisions.head, stack2, headSources);
  const portable = headSources?.unit && backend?.type === "local" ? stateIn(revisions.head, stack2, headSources) : state;
  return {
    ...facts,
    partial: ["targeted", "unrefreshed", "mocked"].filter((kind) => partial2[kind]),
    state: portable && { key: portable.key, label: concealer.showValues ? concealer.secrets.scrub(portable.label) : "" }
  };
}
async function review(stack2, plan, secrets, collection, live) {
  const { revisions, options, showValues, progress } = collection;
  secrets.learnFromPlan(plan);
  const analysis = analyse(
    await openSubject({ stack: stack2, revisions, plan, concealer: new Concealer(secrets, showValues) }, live?.planned.modules)
  );
  const facts = (budget) => withSettings(describe(analysis, { ...collection, budget }), analysis, live?.planned);
  if (options.verify === "false") analysis.unproved = "`verify` is off";
  else if (live && plan.changes.some(({ action }) => action === "delete" || action === "replace")) {
    const draft4 = facts(0);
    const blocking = await collection.blockingRules(draft4);
    if (blocking.includes("missing-moved") && draft4.fixes.length > 0) {
      progress(stack2, "planning again with the moved blocks");
      await proveMoves(analysis, live.session);
    }
    const isOpenQuestion = blocking.some((rule) => rule.startsWith("unexpected-")) && draft4.losses.some((loss) => loss.move === void 0 && !loss.origin);
    if (isOpenQuestion) {
      progress(stack2, "planning the base commit");
      await planBase(analysis, live.session);
    }
  }
  return facts(collection.budget);
}
async function planAndReview(stack2, open, secrets, collection) {
  const session = await open();
  try {
    collection.progress(stack2, "planning");
    const { json, ...planned } = await session.plan();
    return await review(stack2, readPlan(json), secrets, collection, { session, planned });
  } finally {
    session.close();
  }
}
async function collect(stacks, collection) {
  const { revisions, options, signal, progress } = collection;
  let started;
  const engine = once(async () => {
    if (collection.refusal) throw new ReviewError(collection.refusal);
    const { Engine: Engine2 } = await Promise.resolve().then(() => (init_engine(), engine_exports));
    return started = new Engine2({
      root: revisions.root,
      timeLimitMs: Number(options["timeout-minutes"]) * 6e4,
      signal,
      token: options["github-token"]
    });
  });
  try {
    const requests = stacks.filter((stack2) => !stack2.planFile).map((stack2) => requestFor(revisions.head, stack2));
    const prepared = requests.length > 0 ? await (await engine()).prepare(requests, ({ stack: stack2 }) => progress(stack2, "initialising")) : [];
    const openers = new Map([...prepared].map(([request, open]) => [request.stack, open]));
    const limit = pLimit(Number(options.parallelism ?? Math.min((0, import_node_os3.availableParallelism)() + 1, MOST_AT_ONCE)));
    const collectOne = async (stack2) => {
      const secrets = new Secrets();
      secrets.learnFromEnvironment({ ...process.env, ...stack2.env });
      const open = openers.get(stack2);
      try {
        if (open) learnFromSources(secrets, revisions.head, stack2);
        return await (open ? planAndReview(stack2, open, secrets, collection) : review(stack2, readPlan(await readSaved(stack2, engine, collection)), secrets, collection));
      } catch (error) {
        return failure(stack2, error, secrets);
      }
    };
    return await limit.map(stacks, collectOne);
  } finally {
    started?.close();
  }
}

// src/policy/judge.ts
init_collections();
init_text();

// src/rules/apply-will-fail.ts
init_prose();

// src/rules/rule.ts
init_collections();
init_prose();
init_address();
var MOST_FINDINGS = 12;
var addressesOf = (items2) => unique(items2.map((item2) => item2.address));
function dataFirst(items2) {
  return [...items2.filter((item2) => holdsData(item2.type)), ...items2.filter((item2) => !holdsData(item2.type))];
}
function item({ address, type }, note) {
  return `${code(address)}${holdsData(type) ? " **holds data**" : ""}${note ? `: ${note}` : ""}`;
}
function items(losses, named) {
  return losses.length === 1 && losses[0]?.address === named ? [] : dataFirst(losses).map((loss) => item(loss));
}
function remarkItems(remarks) {
  return dataFirst(remarks).map((remark2) => item(remark2, codeList(remark2.about)));
}
function dataWarning(objects) {
  const holding = objects.filter((object) => holdsData(object.type)).length;
  if (holding === 0) return void 0;
  return objects.length === 1 ? "**It holds data.**" : holding === objects.length ? "**They hold data.**" : `**${holding} of them ${holding === 1 ? "holds" : "hold"} data.**`;
}
function resources(losses) {
  return count(losses.length, "resource");
}
function byCause(losses, keyOf2) {
  const byAddress = new Map(losses.map((loss) => [loss.address, loss]));
  const rootOf = (loss) => {
    const seen = /* @__PURE__ */ new Set([loss]);
    let root = loss;
    for (let parent; (parent = byAddress.get(root.parent ?? "")) && !seen.has(parent); root = parent) seen.add(parent);
    return root;
  };
  const roots = new Map(losses.map((loss) => [loss, rootOf(loss)]));
  const ordered = [...losses.filter((loss) => roots.get(loss) === loss), ...losses.filter((loss) => roots.get(loss) !== loss)];
  return [...groupBy(ordered, (loss) => keyOf2(roots.get(loss) ?? loss)).values()];
}
function draftsOf(groups, one3, many3) {
  return groups.length > MOST_FINDINGS ? [many3(groups.flat())] : groups.map(one3);
}
function byRemoval(losses, { isEmptied }) {
  const causeOf3 = (subject) => {
    const steps = subject.endsWith('"]') ? parseAddress(subject) : [];
    return steps.length > 0 ? formatSteps(steps.slice(0, -1)) + formatKey(steps.at(-1)?.key) : subject;
  };
  return byCause(losses, (root) => isEmptied ? "" : causeOf3(root.removal?.subject ?? root.address));
}
function subjectsOf(losses) {
  return unique(losses.map((loss) => loss.removal?.subject).filter(isDefined));
}
function origin([loss]) {
  if (loss?.upgrade)
    return `This change takes ${code(loss.upgrade.name)} from ${code(loss.upgrade.from)} to ${code(loss.upgrade.to)}, which is the likely cause.`;
  if (loss?.origin !== "base") return void 0;
  const since = loss.commit ? `, since commit ${loss.commit.id.slice(0, 7)} (${code(loss.commit.subject)})` : "";
  return `This is already on the base branch${since}, and not caused by this change.`;
}

// src/rules/apply-will-fail.ts
function draft(remarks, message, advice) {
  const addresses = addressesOf(remarks);
  return remarks.length === 0 ? [] : [
    {
      rule: "apply-will-fail",
      addresses,
      message: message(codeList(addresses, 3)),
      place: remarks[0]?.place,
      details: remarkItems(remarks),
      advice
    }
  ];
}
var applyWillFail = ({ stack: stack2 }) => [
  ...draft(
    stack2.guarded,
    (names) => `Deletion protection is still on for ${names}, so the apply will stop there, after it has destroyed whatever depends on it.`,
    "If the destroy is meant, switch the protection off and apply that first."
  ),
  ...draft(
    stack2.nameClashes,
    (names) => `\`create_before_destroy\` makes the new ${names} while the old one still has the name, so the apply will fail.`,
    "Give it a new name or a name prefix, or drop `create_before_destroy`."
  ),
  ...draft(
    stack2.failedChecks,
    (names) => `A check fails for ${names}.`,
    "A `check` block only warns, while a failed condition stops the apply."
  )
];

// src/rules/cross-stack-move.ts
init_collections();
init_prose();
init_address();
var arrivalIndexes = /* @__PURE__ */ new WeakMap();
function arrivalsIn(change) {
  const index2 = arrivalIndexes.get(change) ?? /* @__PURE__ */ new Map();
  if (!arrivalIndexes.has(change))
    for (const stack2 of change.stacks) for (const arrival of stack2.arrivals) addTo(index2, arrival.identity.key, { ...arrival, stack: stack2 });
  arrivalIndexes.set(change, index2);
  return index2;
}
var crossStackMove = ({ stack: stack2, change, take }) => {
  const arrivalOf = ({ identity }) => {
    const agrees = (other) => other.stack !== stack2 && Object.entries(other.identity.places).every(([name2, digest]) => (identity?.places[name2] ?? digest) === digest);
    const candidates = identity && arrivalsIn(change).get(identity.key);
    return candidates && candidates.length <= change.stacks.length * 4 ? sole(candidates.filter(agrees)) : void 0;
  };
  const found = stack2.losses.flatMap((loss) => {
    const arrival = arrivalOf(loss);
    return arrival ? [{ loss, arrival }] : [];
  });
  const unrivalled2 = [...groupBy(found, ({ arrival }) => arrival).values()].filter((group) => group.length === 1).flat();
  return [...groupBy(unrivalled2, ({ arrival }) => arrival.stack)].flatMap(([target, matches]) => {
    if (matches.every(({ loss }) => loss.identity?.isWeak)) return [];
    const destinations = new Map(matches.map(({ loss, arrival }) => [loss, arrival.address]));
    const losses = take((loss) => destinations.has(loss));
    if (losses.length === 0) return [];
    const isWhole = (subject) => stack2.losses.every((loss) => loss.removal?.subject !== subject || destinations.has(loss));
    const whole = new Set(subjectsOf(losses).filter(isWhole));
    const released = unique(
      losses.map(
        (loss) => withoutKeys(parseAddress(whole.has(loss.removal?.subject ?? "") ? loss.removal?.subject ?? "" : loss.address))
      )
    );
    const imports = losses.map((loss) => importBlockText(destinations.get(loss) ?? "", loss.importId));
    return [
      {
        rule: "cross-stack-move",
        losses,
        message: sentences(
          `This stack destroys ${resources(losses)} that ${code(target.name)} creates, since each has its own state.`,
          dataWarning(losses)
        ),
        place: losses[0]?.removal?.place,
        details: losses.map((loss) => item(loss, `becomes ${code(destinations.get(loss) ?? "")}`)),
        snippets: [
          { intro: `Add this in ${code(stack2.directory)}:`, hcl: released.map(removedBlockText).join("\n") },
          {
            intro: `And this in ${code(target.directory)}${losses.every((loss) => loss.importId) ? "" : ", with the import id from the provider's documentation where it is missing"}:`,
            hcl: imports.join("\n")
          }
        ],
        advice: `Apply ${code(target.name)} first, so that the import is known to work, and then ${code(stack2.name)}.`
      }
    ];
  });
};

// src/rules/declared-destroy.ts
init_prose();
function draft2(losses) {
  const message = sentences(
    `A \`removed\` block for ${codeList(subjectsOf(losses))} asks to destroy ${resources(losses)}.`,
    dataWarning(losses)
  );
  return { rule: "declared-destroy", losses, message, place: losses[0]?.removal?.place, details: items(losses, subjectsOf(losses)[0]) };
}
var declaredDestroy = ({ stack: stack2, take }) => draftsOf(
  byRemoval(
    take((loss) => loss.removal?.kind === "declared"),
    stack2
  ),
  draft2,
  draft2
);

// src/rules/deferred-read.ts
init_collections();
init_prose();
var deferredRead = ({ stack: stack2 }) => [...groupBy(stack2.deferredReads, ({ about }) => about[0] ?? "")].map(([holder, reads]) => {
  const affected = unique(reads.flatMap((read) => read.affected));
  const owner = holder === reads[0].address ? "its `depends_on`" : `the \`depends_on\` of ${code(holder)}`;
  return {
    rule: "deferred-read",
    addresses: [...addressesOf(reads), ...affected],
    message: `${codeList(addressesOf(reads), 3)} cannot be read until apply, because ${owner} names something that this plan changes. So the plan changes ${resources(affected)} that may not need it.`,
    place: reads[0].place,
    details: affected.map(code),
    advice: "Drop `depends_on`, and refer to the one attribute that is really needed. Or pass the value in, in place of looking it up."
  };
});

// src/rules/drift-recreate.ts
init_collections();
init_prose();
var CONSEQUENCES = {
  secret: "Creating it puts the value from the configuration, or a new one, in force in place of the one in use now.",
  data: "It comes back without its data.",
  nothing: void 0
};
var driftRecreate = ({ stack: stack2 }) => [...groupBy(stack2.vanished, ({ type }) => knowledgeOf(type)?.holds ?? "unknown")].map(([holds, vanished]) => ({
  rule: "drift-recreate",
  severity: mayHoldData(vanished[0].type) ? "error" : void 0,
  addresses: addressesOf(vanished),
  message: sentences(
    `${codeList(addressesOf(vanished))} ${vanished.length === 1 ? "was" : "were"} deleted outside Terraform, so what looks like a plain create brings back something that is gone.`,
    holds !== "unknown" && CONSEQUENCES[holds],
    vanished.some(({ ignoresChanges }) => ignoresChanges) && "`ignore_changes` does not help, since it only applies to an object that exists."
  ),
  place: vanished[0].place,
  advice: `Find out what deleted it${holds === "secret" ? " (rotation retires old versions)" : ""}. If it is to stay gone, take it out of the configuration; if it has a successor, \`import\` that.`
}));

// src/rules/drift-revert.ts
var driftRevert = ({ stack: { reverted } }) => reverted.length === 0 ? [] : [
  {
    rule: "drift-revert",
    addresses: addressesOf(reverted),
    message: `The plan undoes changes that were made outside Terraform, on ${resources(reverted)}.`,
    place: reverted[0]?.place,
    details: remarkItems(reverted),
    advice: "If they were a fix that should stay, copy them into the configuration, or list them in `ignore_changes`."
  }
];

// src/rules/empty-state.ts
init_prose();
var emptyState = ({ stack: stack2 }) => {
  if (!stack2.emptyState) return [];
  const { addresses, changed, from, place } = stack2.emptyState;
  const found = { rule: "empty-state", addresses, place };
  const effect = `The plan creates all ${resources(addresses)} anew, although this stack existed before.`;
  if (changed.length === 0) {
    const advice = "That is right if it has never been applied. Otherwise check the workspace, the backend settings and the credentials.";
    return [{ ...found, severity: "warning", message: `The state is empty. ${effect}`, advice }];
  }
  return [
    {
      ...found,
      message: sentences(
        `The state is empty because ${list(changed)}.`,
        effect,
        "The real objects are still in the old state, and applying would duplicate them or fail on their names."
      ),
      details: from && stack2.state?.label ? [`before: ${from}`, `now: ${stack2.state.label}`] : [],
      advice: "Copy the state over first, with `terraform init -migrate-state` from a checkout that was initialised with the old backend. Or point the stack at its old state again."
    }
  ];
};

// src/rules/foreign-destroy.ts
init_collections();
init_prose();
init_address();
var foreignDestroy = ({ stack: stack2, take }) => {
  const losses = take((loss) => loss.removal?.kind === "foreign");
  if (losses.length === 0) return [];
  const blocks = unique(subjectsOf(losses).map((subject) => withoutKeys(parseAddress(subject))));
  const them = losses.length === 1 ? "it" : "them";
  return [
    {
      rule: "foreign-destroy",
      losses,
      message: sentences(
        `The state holds ${losses.length === 1 ? code(losses[0]?.address ?? "") : resources(losses)} that neither this change nor its base declares, so the plan destroys ${them}.`,
        dataWarning(losses),
        `Either another configuration writes to the same state${stack2.state?.label ? ` (${stack2.state.label})` : ""}, or somebody imported ${them} or applied a branch that was never merged.`,
        "Check the backend key first: each configuration needs its own."
      ),
      details: items(losses, losses[0]?.address),
      snippets: [
        {
          intro: `To let go of ${them} without destroying anything, add this here, and an \`import\` block where ${losses.length === 1 ? "it belongs" : "they belong"}:`,
          hcl: blocks.map(removedBlockText).join("\n")
        }
      ],
      advice: `If ${codeList(blocks, 2)} ${blocks.length === 1 ? "belongs" : "belong"} to this stack, declare ${blocks.length === 1 ? "it" : "them"} instead.`
    }
  ];
};

// src/rules/forgotten.ts
init_prose();
var forgotten = ({ stack: stack2 }) => {
  const addresses = addressesOf(stack2.forgotten);
  const verb = addresses.length === 1 ? "leaves the state and lives on" : "leave the state and live on";
  return addresses.length === 0 ? [] : [{ rule: "forgotten", addresses, message: `${codeList(addresses)} ${verb}, no longer managed by this stack.` }];
};

// src/rules/index-shift.ts
init_prose();
var indexShift = ({ stack: stack2, take }) => stack2.shifts.map(({ attribute, updated, blocks }, index2) => {
  const direct = take((loss) => loss.shift === index2);
  const shifted = new Set(direct.map((loss) => loss.address));
  const losses = [...direct, ...take((loss) => loss.action === "replace" && shifted.has(loss.parent ?? ""))];
  const fate = (loss) => loss.action === "replace" ? "replaced" : "destroyed";
  const names = codeList(blocks.map((block) => block.address));
  return {
    rule: "index-shift",
    losses,
    addresses: updated,
    message: sentences(
      `An item entered or left the middle of the list behind the \`count\` of ${names}, so later instances take their neighbour's ${code(attribute)}.`,
      losses.length > 0 && `${count(losses.length, "resource is", "resources are")} destroyed or replaced.`,
      dataWarning(losses),
      updated.length > 0 && `${count(updated.length, "resource is", "resources are")} updated in place into another one.`
    ),
    place: blocks[0]?.place,
    details: [
      ...dataFirst(losses).map((loss) => item(loss, fate(loss))),
      ...updated.map((address) => `${code(address)}: updated in place`)
    ],
    snippets: blocks.map(({ name: name2, forEach, moves }) => ({
      intro: `In ${code(name2)}, put ${forEach ? code(`for_each = ${forEach}`) : "`for_each` with the keys below"} in place of \`count\`, use \`each.value\` for the item, and add beside it:`,
      hcl: blocksText(moves)
    })),
    advice: "A `moved` block cannot shift indexes inside one `count`, so `planward fix` does not write these."
  };
});

// src/rules/missing-moved.ts
init_collections();
init_prose();
init_address();
var MOST_CAUSES = 200;
var repetition = (step) => step?.key === void 0 ? void 0 : typeof step.key === "number" ? "`count`" : "`for_each`";
function whatHappened({ from, to, deletedBlock }) {
  const [old, next] = [parseAddress(from), parseAddress(to)];
  if (deletedBlock)
    return `this change deletes the \`moved\` block at ${code(`${deletedBlock.file}:${deletedBlock.line}`)} before this state has used it`;
  const [name2, newName] = [code(withoutKeys(old)), code(withoutKeys(next))];
  if (name2 !== newName)
    return old.length === next.length && formatSteps(old.slice(0, -1)) === formatSteps(next.slice(0, -1)) ? `${name2} was renamed to ${newName}` : `${name2} moved to ${newName}`;
  const at = old.findIndex((step, index2) => step.key !== next[index2]?.key);
  const [was, is, changed] = [repetition(old[at]), repetition(next[at]), code(withoutKeys(old.slice(0, at + 1)))];
  return was === is ? `keys of ${changed} changed` : !was ? `${changed} gained ${is}` : !is ? `${changed} lost ${was}` : `${changed} went from ${was} to ${is}`;
}
function causeOf(fix, moves, { upgrade }) {
  const outcome = (one3) => `so Terraform would destroy ${moves.length === 1 ? `${one3} and create it` : `${resources(moves)} and create them`} again.`;
  const named = code(moves[0]?.from ?? "");
  if (fix && !("blocks" in fix)) return `A \`moved\` block says ${code(fix.replace)} where it must say ${code(fix.with)}, ${outcome(named)}`;
  const blocks = fix?.blocks ?? moves.map(({ from, to }) => ({ from, to, within: "" }));
  const [first = "", ...others] = unique(blocks.slice(0, MOST_CAUSES).map(whatHappened));
  const rest = others.length === 1 ? ` and ${others[0]}` : others.length > 1 ? ", and other addresses changed too" : "";
  const within = blocks[0]?.within.slice(0, -1);
  const lead = upgrade ? `going from ${code(upgrade.from)} to ${code(upgrade.to)} of ${code(upgrade.name)}, ` : within ? `in ${code(within)}, ` : "";
  return `${lead}${first}${rest}, ${outcome(blocks[0]?.from === moves[0]?.from ? "it" : named)}`.replace(
    /^[a-z]/,
    (letter) => letter.toUpperCase()
  );
}
function stillReplaced({ to, type, status, forcing = [] }) {
  const because = forcing.length > 0 ? `, because ${codeList(forcing)} ${forcing.length === 1 ? "changes" : "change"}` : "";
  return item({ address: to, type }, `${status === "still-destroys" ? "is" : "may be"} replaced even when moved${because}`);
}
function proofOf(stack2, moves, blocks) {
  const these = blocks === 1 ? "this block" : "these blocks";
  if (stack2.unproved !== void 0)
    return `Not proved, because ${stack2.unproved}: the ${moves.length === 1 ? "move is" : "moves are"} likely, so check the next plan.`;
  const left = [
    ...stack2.moves.filter((move) => move.status === "still-destroys").map((move) => move.to),
    ...stack2.losses.filter((loss) => loss.move === void 0).map((loss) => loss.address)
  ];
  if (left.length === 0) return `\u2705 Planned again with ${these}: nothing is destroyed.`;
  const saved = moves.filter((move) => move.status === "verified");
  return `Planned again with ${these}: ${resources(saved)} saved, and ${codeList(left, 3)} still destroyed or replaced.`;
}
function forFix(stack2, fix, losses) {
  const moves = losses.filter((loss) => loss.action === "delete").map((loss) => stack2.moves[loss.move ?? -1]).filter(isDefined);
  const cured = losses.filter((loss) => loss.action === "replace");
  const blocks = fix && "blocks" in fix ? fix.blocks : [];
  const where = fix && code("blocks" in fix ? fix.file : `${fix.file}:${fix.line}`);
  return {
    rule: "missing-moved",
    losses,
    moves,
    message: sentences(
      causeOf(fix, moves, losses.find((loss) => loss.upgrade) ?? losses[0]),
      dataWarning(moves),
      cured.length > 0 && `That also replaces ${codeList(
        cured.map((loss) => loss.address),
        3
      )}.`
    ),
    place: fix && !("blocks" in fix) ? { file: fix.file, line: fix.line } : blocks.find((block) => block.place)?.place,
    details: moves.filter((move) => move.forcing).map(stillReplaced),
    snippets: blocks.length > 0 ? [{ intro: `Add this to ${where}, or run \`planward fix\`:`, hcl: blocksText(blocks) }] : [],
    advice: !fix ? "No block is offered here. Write one for each move below, in a place where it holds for this stack alone." : sentences(blocks.length === 0 && `Correct ${where}, or run \`planward fix\`.`, proofOf(stack2, moves, blocks.length || 1))
  };
}
function undecided(losses) {
  return {
    rule: "missing-moved",
    losses,
    message: sentences(
      `${count(losses.length, "destroyed resource looks", "destroyed resources look")} exactly like new ones, and nothing tells which is which.`,
      dataWarning(losses),
      "A wrong block would hand one object's identity to another, so none is offered."
    ),
    place: losses[0].removal?.place,
    details: losses.map((loss) => item(loss, `could be ${codeList(loss.candidates ?? [], 6, "or")}`)),
    advice: "If they were renamed, write a `moved` block for each."
  };
}
var missingMoved = ({ stack: stack2, take }) => {
  const moved = take((loss) => loss.move !== void 0);
  const drafts = [...groupBy(moved, (loss) => stack2.moves[loss.move ?? -1]?.fix ?? -1)].map(
    ([fix, losses]) => forFix(stack2, stack2.fixes[fix], losses)
  );
  const reasons = new Map(stack2.withdrawn.map((move) => [move.from, move]));
  const rejected = take((loss) => reasons.has(loss.address));
  const open = take((loss) => loss.candidates !== void 0 && loss.removal?.kind !== "declared" && loss.removal?.kind !== "pending");
  if (isSome(rejected)) {
    drafts.push({
      rule: "missing-moved",
      losses: rejected,
      message: sentences(
        `${resources(rejected)} would be destroyed and created again at another address, and Terraform rejects the \`moved\` block for that.`,
        dataWarning(rejected)
      ),
      details: rejected.map(
        (loss) => item(loss, `to ${code(reasons.get(loss.address)?.to ?? "")}, ${code(reasons.get(loss.address)?.why ?? "")}`)
      ),
      advice: "Keep the old address, or hand the object over with `removed` and `import` blocks."
    });
  }
  return isSome(open) ? [...drafts, undecided(open)] : drafts;
};

// src/rules/partial-plan.ts
var MESSAGES = {
  targeted: "The plan covers only part of the stack (`-target`, `-exclude` or deferred changes), so a full apply may do more than is shown here.",
  unrefreshed: "The plan was made with `-refresh=false`, so it does not see what was changed or deleted outside Terraform.",
  mocked: "The plan rests on Terragrunt's mock outputs, because a dependency has not been applied. Values from it, and the changes that they cause, are not real."
};
var partialPlan = ({ stack: stack2 }) => stack2.partial.map((kind) => ({ rule: "partial-plan", subject: kind, message: MESSAGES[kind] }));

// src/rules/pending-destroy.ts
init_collections();
init_prose();
function draft3(losses) {
  const { id = "", subject = "" } = losses[0]?.commit ?? {};
  return {
    rule: "pending-destroy",
    losses,
    message: sentences(
      `Commit ${id.slice(0, 7)} (${code(subject)}) on the base branch removed ${codeList(subjectsOf(losses))}, and that is not applied yet. The next apply destroys ${resources(losses)}.`,
      dataWarning(losses)
    ),
    details: items(losses, subjectsOf(losses)[0]),
    advice: "This change is not the cause. Apply the base branch, or revert that commit."
  };
}
var pendingDestroy = ({ stack: stack2, take }) => {
  const byCommit = groupBy(
    take((loss) => loss.removal?.kind === "pending"),
    (loss) => loss.commit?.id ?? ""
  );
  return [...byCommit.values()].flatMap((losses) => draftsOf(byRemoval(losses, stack2), draft3, draft3));
};

// src/rules/protection-removed.ts
init_prose();
var spell3 = (attribute) => `${code(attribute)} goes ${/protect|prevent|termination/.test(attribute) ? "off" : "on"}`;
var protectionRemoved = ({ stack: { unprotected } }) => unprotected.length === 0 ? [] : [
  {
    rule: "protection-removed",
    addresses: addressesOf(unprotected),
    message: `This change takes a safeguard off ${resources(unprotected)}, so a later destroy would go through unhindered.`,
    place: unprotected[0]?.place,
    details: dataFirst(unprotected).map((remark2) => item(remark2, list(remark2.about.map(spell3))))
  }
];

// src/rules/shared-state.ts
init_prose();
var sharedState = ({ stack: stack2, change }) => {
  const { state } = stack2;
  const reviewed = change.stacks.filter((other) => state && other.state?.key === state.key);
  const names = [...reviewed, ...change.bystanders.filter((other) => other.key === state?.key)].map((other) => other.name).sort();
  if (!state || names.length < 2) return [];
  const isOneFolder = reviewed.length > 1 && reviewed.every((other) => other.directory === stack2.directory);
  return [
    {
      rule: "shared-state",
      subject: names.join(),
      message: sentences(
        `${codeList(names, 6)} use one state${state.label ? ` (${state.label})` : ""}.`,
        isOneFolder ? "Other variables do not make another state, so each apply replaces the other's objects with its own." : "Each apply destroys what the other made."
      ),
      advice: "Give each its own backend key or workspace."
    }
  ];
};

// src/rules/stale-branch.ts
init_prose();
var staleBranch = ({ take }) => {
  const losses = take((loss) => loss.removal?.kind === "stale");
  if (losses.length === 0) return [];
  const message = sentences(
    `The base branch has gained ${codeList(subjectsOf(losses))} since this branch left it, so this plan would destroy ${resources(losses)}.`,
    dataWarning(losses)
  );
  return [
    {
      rule: "stale-branch",
      losses,
      message,
      details: items(losses, subjectsOf(losses)[0]),
      advice: "Update the branch: merge the base branch into it, or rebase."
    }
  ];
};

// src/rules/unexpected-destroy.ts
init_collections();
init_prose();
init_address();
function keyCause(removal, subjects) {
  const { subject, repetition: repetition2, wasRepetition, expression, instances, absentAtBase } = removal;
  const steps = parseAddress(subject);
  const isLike = (other) => other.at(-1)?.key === steps.at(-1)?.key && other.at(-1)?.key !== void 0;
  const alike = [steps, ...subjects.slice(0, 20).map(parseAddress).filter(isLike)];
  const block = codeList(unique(alike.map((one3) => formatSteps(withLastKey(one3, void 0)))), 3);
  const written = expression ? ` (${code(`${repetition2} = ${expression}`)})` : "";
  if (repetition2 === "single") return wasRepetition ? `${block} is switched off` : `${block} no longer has \`count\` or \`for_each\``;
  if (instances === 0)
    return repetition2 === "count" ? `The \`count\` of ${block} is 0 here${written}` : `The \`for_each\` of ${block} is empty here${written}`;
  if (!wasRepetition) return `${block} now uses \`${repetition2}\`${written}, and none of its new instances is the old object`;
  const key = code(formatKey(steps.at(-1)?.key).slice(1, -1));
  if (repetition2 === "count")
    return `The \`count\` of ${block} ${instances ? `is ${instances}, and ` : ""}does not reach index ${key}${written}`;
  return `The key ${key} ${absentAtBase ? "is not in" : "left"} the \`for_each\` of ${block}${written}`;
}
function causeOf2(losses) {
  const { removal, address } = losses[0];
  if (removal?.kind === "key") return keyCause(removal, subjectsOf(losses));
  if (removal?.kind === "misdirected")
    return `A \`moved\` block sends ${code(removal.from)} to ${code(removal.subject)}, which is not declared`;
  if (removal?.kind === "unprotected")
    return `This change deletes the \`removed\` block that lets go of ${code(removal.subject)} before this state has used it`;
  if (removal?.kind !== "block") return `The plan gives no reason why ${code(address)} has to go (was it made with \`-destroy\`?)`;
  const subjects = subjectsOf(losses);
  return removal.checked ? `This change deletes ${codeList(subjects, 3)}` : `${codeList(subjects, 3)} ${subjects.length === 1 ? "is" : "are"} no longer declared`;
}
function adviceFor(losses) {
  const { removal } = losses[0];
  if (removal?.kind === "unprotected") return "Keep that block until it has been applied.";
  if (removal?.kind === "misdirected") return "Correct the `to` of that block.";
  if (removal?.kind === "key") {
    return removal.absentAtBase ? "The base commit lacks it too with these variables, so check that the var-file and the workspace are this state's." : "If that is not meant for this stack, correct the expression or its variables.";
  }
  if (removal?.kind !== "block") return void 0;
  const blocks = subjectsOf(losses).length > 1 ? "a `removed` block for each, with" : `a \`removed\` block with ${code(`from = ${withoutKeys(parseAddress(removal.subject))}`)} and`;
  return `To keep what exists and only stop managing it, add ${blocks} \`lifecycle { destroy = false }\`.`;
}
function one(losses) {
  const [first] = losses;
  const isNamed = losses.length === 1 && first.address === first.removal?.subject && first.removal.kind !== "key";
  const { lookAlike } = losses.find((loss) => loss.lookAlike?.differs) ?? first;
  return {
    rule: "unexpected-destroy",
    losses,
    message: sentences(
      `${causeOf2(losses)}, so ${isNamed ? "it" : losses.length === 1 ? code(first.address) : resources(losses)} would be destroyed.`,
      dataWarning(losses),
      origin(losses),
      first.origin === "change" && first.removal?.kind === "key" && "This change causes it: the base commit plans no such destroy.",
      lookAlike && (lookAlike.differs ? `${code(lookAlike.address)} is not the same object under a new address: its ${code(lookAlike.differs)} differs.` : `Nothing shows that the new ${code(lookAlike.address)} is the same object; if it is, write a \`moved\` block.`)
    ),
    place: first.removal?.place,
    details: items(losses, first.address),
    advice: adviceFor(losses)
  };
}
function many(losses) {
  const message = sentences(
    `${resources(losses)} would be destroyed, because ${codeList(subjectsOf(losses), 3)} are gone from the configuration.`,
    dataWarning(losses)
  );
  return {
    rule: "unexpected-destroy",
    losses,
    message,
    place: losses[0]?.removal?.place,
    details: items(losses),
    advice: "If this is more than was meant, check the variables and the workspace."
  };
}
function emptied(losses) {
  return {
    rule: "unexpected-destroy",
    losses,
    message: sentences(
      `The configuration declares nothing any more, so everything in the state would be destroyed: ${resources(losses)}.`,
      dataWarning(losses)
    ),
    place: losses[0]?.removal?.place,
    details: items(losses),
    advice: "If the files were only moved, plan the folder that they are in now. To keep the objects and stop managing them, add `removed` blocks with `lifecycle { destroy = false }`."
  };
}
var unexpectedDestroy = ({ stack: stack2, take }) => {
  const deposed = take((loss) => loss.removal?.kind === "deposed");
  const groups = byRemoval(
    take((loss) => loss.action === "delete"),
    stack2
  );
  const drafts = stack2.isEmptied ? groups.map(emptied) : draftsOf(groups, one, many);
  const message = `An earlier \`create_before_destroy\` replacement of ${codeList(addressesOf(deposed))} left the old object behind, and this plan cleans it up.`;
  return deposed.length > 0 ? [...drafts, { rule: "unexpected-destroy", losses: deposed, message, place: deposed[0]?.removal?.place }] : drafts;
};

// src/rules/unexpected-replace.ts
init_collections();
init_prose();
init_address();
var MOST_LEVELS = 6;
function spellForcing({ attribute, before, after, waitsFor }) {
  if (waitsFor) return `${code(attribute)} is not known until ${code(waitsFor)} is ${/(?:^|\.)data\./.test(waitsFor) ? "read" : "applied"}`;
  return before === void 0 || after === void 0 || before === after ? `${code(attribute)} changes` : `${code(attribute)} changes from ${code(before)} to ${code(after)}`;
}
function why({ reason, forcing, triggers }) {
  if (reason === "replace_because_tainted") return "it is marked as tainted, by a failed apply or by `terraform taint`";
  if (reason === "replace_by_request") return "the plan was made with `-replace`";
  if (reason === "replace_by_triggers") return `its \`replace_triggered_by\` fires${triggers ? ` on ${code(triggers)}` : ""}`;
  return forcing.length > 0 ? list(forcing.map(spellForcing), 3) : "the provider cannot update it in place";
}
function adviceFor2({ reason, forcing, imported, isCodeUnchanged }) {
  if (reason === "replace_because_tainted") return "If the object is sound, run `terraform untaint` on it.";
  if (imported) return "It is only just being imported, so make the configuration match the real object.";
  if (forcing.length === 0) return void 0;
  if (forcing.every(({ waitsFor }) => waitsFor))
    return "The value may well come out the same. Apply what it waits for first, or use a value that is known at plan time.";
  if (!isCodeUnchanged) return "To keep the object, restore the old value.";
  return "No recent commit changed this value, so the state was probably applied with other variables. Check the var-file and the workspace: each environment needs a state of its own.";
}
function tree(losses, roots, withRoots) {
  const children = groupBy(losses, (loss) => roots.includes(loss) ? void 0 : loss.parent);
  const lines2 = (loss, depth) => [
    `${"  ".repeat(Math.min(depth, MOST_LEVELS))}${item(loss, loss.parent && loss.forcing.length > 0 ? `follows, through ${codeList(loss.forcing.map(({ attribute }) => attribute))}` : why(loss))}`,
    ...dataFirst(children.get(loss.address) ?? []).flatMap((child2) => lines2(child2, depth + 1))
  ];
  return dataFirst(withRoots ? roots : roots.flatMap((root) => children.get(root.address) ?? [])).flatMap((loss) => lines2(loss, 0));
}
function rootsOf(losses) {
  const addresses = new Set(losses.map((loss) => loss.address));
  return losses.filter((loss, at) => at === 0 || !addresses.has(loss.parent ?? ""));
}
function one2(losses) {
  const [first] = losses;
  const roots = rootsOf(losses);
  const subject = roots.length === 1 ? code(first.address) : `${count(roots.length, "instance")} of ${code(withoutKeys(parseAddress(first.address)))}`;
  const isAlike = roots.every((root) => why(root) === why(first));
  const followers = losses.length - roots.length;
  return {
    rule: "unexpected-replace",
    losses,
    message: sentences(
      `${subject} would be destroyed and created again, because ${isAlike ? why(first) : why({ ...first, forcing: first.forcing.map(({ attribute }) => ({ attribute })) })}.`,
      followers > 0 && `${count(followers, "more resource follows", "more resources follow")}.`,
      dataWarning(losses),
      (first.isCodeUnchanged ? void 0 : origin(losses)) ?? (first.origin === "change" && "This change causes it: the base commit plans no such replacement.")
    ),
    place: first.place,
    details: tree(losses, roots, roots.length > 1),
    advice: adviceFor2(first)
  };
}
function many2(losses) {
  return {
    rule: "unexpected-replace",
    losses,
    message: sentences(`${resources(losses)} would be destroyed and created again.`, dataWarning(losses)),
    place: losses[0]?.place,
    details: tree(losses, rootsOf(losses), true),
    advice: "So many at once often means that the var-file or the workspace is not the one of this state."
  };
}
var unexpectedReplace = ({ take }) => {
  const causeOf3 = (root) => [withoutKeys(parseAddress(root.address)), root.reason, ...root.forcing.map(({ attribute }) => attribute)].join();
  return draftsOf(
    byCause(
      take(() => true),
      causeOf3
    ),
    one2,
    many2
  );
};

// src/rules/unknown-action.ts
var unknownAction = ({ stack: { unknownActions } }) => unknownActions.length === 0 ? [] : [
  {
    rule: "unknown-action",
    addresses: addressesOf(unknownActions),
    subject: unknownActions.map(({ about }) => about).join(),
    message: `The plan does something to ${resources(unknownActions)} that planward does not know, and that may destroy them.`,
    place: unknownActions[0]?.place,
    details: remarkItems(unknownActions),
    advice: "Read the engine's own plan for these, and upgrade planward."
  }
];

// src/rules/index.ts
var LOSS_RULES = [
  missingMoved,
  indexShift,
  crossStackMove,
  declaredDestroy,
  staleBranch,
  pendingDestroy,
  foreignDestroy,
  unexpectedDestroy,
  unexpectedReplace
];
var OTHER_RULES = [
  sharedState,
  emptyState,
  unknownAction,
  driftRecreate,
  applyWillFail,
  deferredRead,
  protectionRemoved,
  driftRevert,
  partialPlan,
  forgotten
];
function applyRules(stack2, change) {
  let left = stack2.losses;
  const take = (isMine) => {
    const [mine, others] = [[], []];
    for (const loss of left) (isMine(loss) ? mine : others).push(loss);
    left = others;
    return mine;
  };
  return [...LOSS_RULES, ...OTHER_RULES].flatMap((rule) => rule({ stack: stack2, change, take }));
}

// src/rules/cures.ts
var CURES = [
  [
    /Invalid (?:for_each|count) argument[^]*(?:until apply|known only after)/,
    "The keys or the count come from something that does not exist yet. Build the keys from names that are written in the configuration and keep ids in the values, or apply what they come from in an earlier change."
  ],
  [
    /Instance cannot be destroyed|prevent_destroy/,
    "The plan would destroy or replace an object that `prevent_destroy` guards. Undo what forces that, or lift the guard in a change of its own if it is meant."
  ],
  [/No value for required variable/, "Give it a value: name its file in `var-file`, or set `TF_VAR_<name>` in the environment."],
  [
    /Backend configuration changed|Backend initialization required|state migration|migrate-state/i,
    "The backend differs from the one that holds the state. Move the state with `terraform init -migrate-state`; planward never does that."
  ],
  [
    /Inconsistent dependency lock file|locked provider .* does not match|checksums (?:previously )?recorded in the dependency lock|lock file/i,
    "The lock file does not fit the configuration or this machine. Run `terraform init -upgrade`, or `terraform providers lock` with this machine's `-platform`, and commit `.terraform.lock.hcl`."
  ],
  [
    /no valid credential|NoCredentialProviders|could not find default credentials|az login|unable to build authorizer|ExpiredToken|InvalidClientTokenId|failed to refresh cached credentials/i,
    "The engine has no valid cloud credentials. Log in before this step. A fork's and Dependabot's pull requests do not get the repository's secrets."
  ],
  [/Ambiguous move statements/, "Two `moved` blocks share a source or a target. Keep one, or chain them: `a` to `b`, then `b` to `c`."],
  [
    /Moved object still exists/,
    "A `moved` block's `from` is still declared. Rename that block too; indexes inside one `count` cannot be moved."
  ],
  [/no space left on device/i, "The disk is full. Free some space, or lower `parallelism`."]
];
function cureFor({ summary, detail }) {
  const text2 = `${summary} ${detail}`.replace(/\s+/g, " ");
  return CURES.find(([symptom]) => symptom.test(text2))?.[1];
}

// src/rules/gate-changed.ts
init_collections();
init_prose();
var MESSAGES2 = {
  policy: (names) => `This change edits the policy in ${names}. This review still uses the base commit's; the new one holds from the merge on.`,
  stack: (names) => `This change edits how ${names} is planned, and this review uses the new settings. Check that they are still those of the apply.`,
  workflow: (names) => `This change edits ${names}, the workflow that runs this review, and so could alter its result.`
};
function gateChanged({ gate }) {
  return [...groupBy(gate, ({ kind }) => kind)].map(([kind, edits]) => {
    const names = edits.map(({ name: name2 }) => name2);
    return {
      rule: "gate-changed",
      subject: [kind, ...names].join(),
      message: MESSAGES2[kind](codeList(names)),
      place: { file: edits[0].file, line: 1 }
    };
  });
}

// src/rules/shared-fixes.ts
init_collections();
init_paths();
init_prose();
init_address();
function destination(address, path18, block) {
  const depth = path18.split(".").length >> 1;
  const named = address.slice(depth, depth + block.from.length);
  const allKeys = movesAllInstances(block);
  if (withoutKeys(address.slice(0, depth)) !== path18.slice(0, -1) || formatSteps(allKeys ? withLastKey(named, void 0) : named) !== formatSteps(block.from))
    return void 0;
  return formatSteps([
    ...address.slice(0, depth),
    ...allKeys ? withLastKey(block.to, named.at(-1)?.key) : block.to,
    ...address.slice(depth + block.from.length)
  ]);
}
function isWrongFor(other, directory, blocks) {
  const created = /* @__PURE__ */ new Set([...other.arrivals.map(({ address }) => address), ...other.moves.map(({ to }) => to)]);
  const byName2 = groupBy(
    blocks.map(({ from, to }) => ({ from: parseAddress(from), to: parseAddress(to) })),
    ({ from }) => from[0]?.block
  );
  return other.losses.some((loss) => {
    const address = loss.action === "delete" ? parseAddress(loss.address) : [];
    const partner = other.moves[loss.move ?? -1]?.to;
    return (other.modules[directory] ?? []).some(
      (path18) => byName2.get(address[path18.split(".").length >> 1]?.block ?? "")?.some((block) => {
        const target = destination(address, path18, block);
        return target !== void 0 && target !== partner && (partner !== void 0 || created.has(target));
      })
    );
  });
}
function withSafeFixes(stack2, stacks) {
  const objector = (fixes2) => stacks.find(
    (other2) => other2 !== stack2 && fixes2.some((fix) => "blocks" in fix && dirname(fix.file) in other2.modules && isWrongFor(other2, dirname(fix.file), fix.blocks))
  );
  const other = objector(stack2.fixes);
  if (!other) return stack2;
  const fixes = stack2.rootFixes && !objector(stack2.rootFixes) ? stack2.rootFixes : stack2.fixes.filter((fix) => !("blocks" in fix));
  const appended = fixes.findIndex((fix) => "blocks" in fix);
  const moves = stack2.moves.map((move) => ({
    ...move,
    fix: "blocks" in (stack2.fixes[move.fix ?? -1] ?? {}) ? appended < 0 ? void 0 : appended : move.fix
  }));
  const limit = `The blocks for this stack would be wrong for ${code(other.name)}, which uses the same code, so ${appended < 0 ? "none are offered" : "they go into the root module"}.`;
  return { ...stack2, fixes, moves, limits: [...stack2.limits, limit] };
}

// src/rules/stack-removed.ts
init_prose();
function stackRemoved({ name: name2, isDeleted, declared }) {
  return {
    rule: "stack-removed",
    subject: declared.join(),
    message: sentences(
      `This change ${isDeleted ? "deletes" : "stops reviewing"} the stack ${code(name2)}. Nothing will plan it any more, so its objects would live on unmanaged.`,
      declared.length > 0 && `It declared ${codeList(declared)}.`
    ),
    advice: "First remove its resources and keep its backend and providers, and apply that. Then delete the rest."
  };
}

// src/policy/approvals.ts
init_collections();
init_paths();
init_prose();
var Approvals = class {
  answers = [];
  byId = /* @__PURE__ */ new Map();
  byAddress = /* @__PURE__ */ new Map();
  constructor(approvals, targets, policy2) {
    if (approvals.length === 0) return;
    const ids = new Set(targets.map(({ id }) => id));
    const stacksWith = /* @__PURE__ */ new Map();
    for (const { stack: stack2, addresses } of targets) for (const address of addresses) cached(stacksWith, address, () => /* @__PURE__ */ new Set()).add(stack2);
    for (const approval of approvals) {
      const problem = this.refusal(approval, policy2) ?? (ids.has(approval.word) ? addTo(this.byId, approval.word, approval) : this.addByAddress(approval, stacksWith));
      const answer = problem && `${code(approval.word)} from ${code(approval.by)} ${problem}`;
      if (answer && !approval.isInherited && !this.answers.includes(answer)) this.answers.push(answer);
    }
  }
  refusal({ by, isAuthor }, { approvers }) {
    if (approvers === "others") return isAuthor ? "does not count: the policy wants someone other than the author." : void 0;
    const isListed = approvers === "writers" || approvers.some((login) => login.replace(/^@/, "").toLowerCase() === by.toLowerCase());
    return isListed ? void 0 : `does not count: the policy lets only ${codeList(approvers, 6, "or")} approve.`;
  }
  addByAddress(approval, stacksWith) {
    const [, name2, address = approval.word] = /^([^:"[]+):(.+)$/s.exec(approval.word) ?? [];
    const having = [...stacksWith.get(address) ?? []];
    const exact = having.filter((stack3) => stack3.name === name2);
    const stacks = name2 === void 0 ? having : exact.length > 0 ? exact : having.filter((stack3) => stack3.directory === name2 || basename(stack3.name) === name2);
    const [stack2] = stacks;
    if (!stack2) return "matches no finding. An id changes when its finding covers other objects, so copy the present one.";
    if (stacks.length > 1) return `fits findings in ${codeList(stacks.map((one3) => one3.name))}. Put the stack's name and a colon before it.`;
    return void addTo(
      cached(this.byAddress, stack2.name, () => /* @__PURE__ */ new Map()),
      address,
      approval
    );
  }
  /** `address` is undefined for a finding that has none. */
  covering({ id, stack: stack2 }, address, commits) {
    const given = [...this.byId.get(id) ?? [], ...this.byAddress.get(stack2.name)?.get(address ?? "") ?? []];
    return given.filter((approval) => approval.commits?.some((commit) => commits.includes(commit)) ?? true);
  }
  get isEmpty() {
    return this.byId.size === 0 && this.byAddress.size === 0;
  }
};

// src/policy/severity.ts
init_collections();
init_prose();
init_catalog();
var MOVES = ["missing-moved", "cross-stack-move"];
function commitsOf({ losses = [] }) {
  return unique(losses.map((loss) => loss.commit?.id).filter(isDefined));
}
function weigh(draft4, target, { policy: policy2, approvals, isApplying }) {
  const { rule, losses = [], addresses = [] } = draft4;
  const setting = policy2.severityOf(rule);
  if (setting === "off" && losses.length === 0) return void 0;
  const isInherited = rule === "pending-destroy" && !isApplying;
  const usual = rule === "pending-destroy" && isApplying ? "error" : setting === "off" ? "notice" : setting ?? draft4.severity ?? RULES[rule].severity;
  const commits = commitsOf(draft4);
  const [approvedBy, remarks, guarded] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), []];
  const isApproved = (address, isProtected) => {
    const covering = approvals.isEmpty ? [] : approvals.covering(target, address, commits).filter((approval) => !(isProtected && approval.isAuthor));
    for (const { by } of covering) approvedBy.add(by);
    return covering.length > 0;
  };
  const milder = (remark2, severity2) => {
    if (SEVERITIES.indexOf(severity2) <= SEVERITIES.indexOf(usual)) return usual;
    remarks.add(remark2);
    return severity2;
  };
  const ofLoss = ({ address, type, action, removal }) => {
    const isProtected = !isInherited && removal?.kind !== "deposed" && policy2.isProtected(address);
    if (isApproved(address, isProtected)) return "notice";
    if (isProtected) {
      guarded.push(address);
      return "error";
    }
    const allowance2 = policy2.allowance(target.stack, address, action === "delete" ? "destroy" : "replace");
    if (allowance2) return milder(`Allowed by the policy${allowance2.reason ? `: ${code(allowance2.reason)}` : ""}.`, "notice");
    if (MOVES.includes(rule)) return usual;
    if (removal?.kind === "deposed" || isThrowAway(type, action)) return "notice";
    return policy2.gate === "data" && !mayHoldData(type) ? milder("The policy blocks only for objects that hold data.", "warning") : usual;
  };
  const others = addresses.length + losses.length === 0 ? [void 0] : addresses;
  const levels = [...losses.map(ofLoss), ...others.map((address) => isApproved(address, false) ? "notice" : usual)];
  const severity = SEVERITIES.find((level) => levels.includes(level)) ?? usual;
  const open = levels.filter((level) => level !== "notice").length;
  const names = codeList([...approvedBy]);
  return {
    severity,
    approvedBy: open === 0 ? [...approvedBy] : [],
    remarks: [
      ...open === 0 || severity !== usual ? remarks : [],
      ...approvedBy.size === 0 ? [] : [open === 0 ? `Approved by ${names}.` : `Partly approved by ${names}; ${count(open, "address is", "addresses are")} not.`],
      ...guarded.length === 0 ? [] : [`The policy protects ${codeList(guarded, 3)}, so only someone other than the author can approve.`]
    ]
  };
}

// src/policy/judge.ts
var ID_LENGTH = 32;
var WHOLE_CHANGE = { name: "repository", directory: "." };
function idOf(stack2, { rule, losses = [], addresses = [], subject = "" }) {
  const objects = [...losses.map(({ address, action }) => `${action} ${address}`), ...addresses].sort();
  return sha256(JSON.stringify([stack2, objects, losses.length > 0 ? "" : `${rule} ${subject}`])).slice(0, ID_LENGTH);
}
function fixesNotYetOffered({ fixes }, offered) {
  const isNew = (...parts2) => offered.size < offered.add(parts2.join("\n")).size;
  return fixes.flatMap((fix) => {
    if (!("blocks" in fix)) return isNew(fix.file, fix.line) ? [fix] : [];
    const blocks = fix.blocks.filter(({ from, to }) => isNew(fix.file, from, to));
    return blocks.length > 0 ? [toFix({ ...fix, blocks })] : [];
  });
}
function judge(given, { policy: policy2, approvals: words2, failOn, isApplying }) {
  const change = { ...given, stacks: given.stacks.map((stack2) => withSafeFixes(stack2, given.stacks)) };
  const general = isApplying ? [] : gateChanged(change);
  const entries = [
    ...change.stacks.map((facts) => ({ facts, drafts: applyRules(facts, change), isUnplanned: false })),
    ...change.removedStacks.map((removed) => ({ facts: emptyFacts(removed), drafts: [stackRemoved(removed)], isUnplanned: true })),
    { facts: emptyFacts(WHOLE_CHANGE), drafts: general, isUnplanned: true }
  ].map((entry) => {
    const targetOf = (draft4) => ({
      id: idOf(entry.facts.name, draft4),
      stack: entry.facts,
      addresses: unique([...(draft4.losses ?? []).map((loss) => loss.address), ...draft4.addresses ?? []])
    });
    return { ...entry, targets: entry.drafts.map((draft4) => ({ draft: draft4, target: targetOf(draft4) })) };
  });
  const approvals = new Approvals(
    words2,
    entries.flatMap(({ targets }) => targets.map(({ target }) => target)),
    policy2
  );
  const failing = { error: ["error"], warning: ["error", "warning"], never: [] }[failOn];
  const offered = /* @__PURE__ */ new Set();
  const stacks = entries.map(({ facts, drafts, targets, isUnplanned }) => {
    const isGeneral = drafts === general;
    const isObserved = !isGeneral && policy2.isObserved(facts);
    const findings = targets.flatMap(({ draft: draft4, target }) => {
      const weight = weigh(draft4, target, { policy: policy2, approvals, isApplying });
      if (!weight) return [];
      const wouldBlock = failing.includes(weight.severity);
      const remarks = wouldBlock && isObserved ? [...weight.remarks, "The policy only observes this stack, so this does not block."] : weight.remarks;
      return [{ ...draft4, ...weight, id: target.id, addresses: target.addresses, remarks, blocks: wouldBlock && !isObserved, isGeneral }];
    });
    const error = facts.error && {
      ...facts.error,
      diagnostics: facts.error.diagnostics.map((diagnostic2) => ({ ...diagnostic2, cure: cureFor(diagnostic2) }))
    };
    return { ...facts, error, findings: findings.sort(worstFirst), fixes: fixesNotYetOffered(facts, offered), isUnplanned };
  });
  const whole = stacks.pop();
  if (stacks[0] && whole) stacks[0].findings = [...stacks[0].findings, ...whole.findings].sort(worstFirst);
  else if (whole?.findings.length) stacks.push(whole);
  const verdict = stacks.some((stack2) => stack2.error) ? "error" : stacks.some((stack2) => stack2.findings.some((finding) => finding.blocks)) ? "fail" : "pass";
  return { verdict, commit: change.commit, base: change.base, stacks, limits: change.limits, answers: approvals.answers };
}

// src/stacks/select.ts
var import_node_fs15 = __toESM2(require("node:fs"));
var import_node_path16 = __toESM2(require("node:path"));
var import_picomatch3 = __toESM2(require_picomatch2());
init_collections();
init_errors();
init_paths();
init_prose();

// src/stacks/saved-plans.ts
var import_node_fs14 = __toESM2(require("node:fs"));
var import_node_path15 = __toESM2(require("node:path"));
var import_picomatch2 = __toESM2(require_picomatch2());
init_collections();
init_errors();
init_paths();
init_prose();
init_stack();
function findFiles(pattern, starts) {
  if (pattern === "-") return [pattern];
  const named = starts.map((start2) => import_node_path15.default.resolve(start2, pattern)).find((file) => import_node_fs14.default.existsSync(file));
  if (named) return [named];
  const { base, glob } = import_picomatch2.default.scan(pattern);
  const folder = import_node_path15.default.resolve(base);
  const files = isGlob(pattern) && import_node_fs14.default.existsSync(folder) ? import_node_fs14.default.readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const found = files.filter((file) => import_picomatch2.default.isMatch(file, glob, { windows: true })).sort();
  if (found.length === 0)
    throw new ReviewError(`The plan file ${code(pattern)} does not exist. Check the path, and that the step which writes it has run.`);
  return found.map((file) => import_node_path15.default.join(folder, file));
}
function folderFor(file, { root, head }) {
  const relative = fromRoot(root, file);
  const parts2 = dirname(relative).split("/");
  const mirrored = parts2.map((_, at) => parts2.slice(at).join("/")).filter((directory) => !leavesRoot(directory));
  const around = leavesRoot(relative) ? [] : parts2.map((_, at) => parts2.slice(0, parts2.length - at).join("/"));
  return [...mirrored, ...around].find((directory) => couldBeStack(head, directory));
}
function stacksOfPlans(patterns, directories, revisions, stacksAt) {
  const starts = [".", ...directories.map((directory) => import_node_path15.default.join(revisions.root, directory))];
  const files = patterns.flatMap((pattern) => findFiles(pattern, starts));
  const here = fromRoot(revisions.root, import_node_fs14.default.realpathSync("."));
  const stacks = files.map((planFile, at) => {
    const own2 = folderFor(planFile, revisions);
    const named = sole(directories) ?? (own2 && directories.includes(own2) ? own2 : directories.length === files.length ? directories[at] : void 0);
    const directory = named ?? (here !== "." && files.length === 1 && couldBeStack(revisions.head, here) ? here : own2 ?? here);
    const candidates = stacksAt(directory);
    const isMeant = (stack2) => import_node_path15.default.basename(planFile).split(".")[0] === stack2.name;
    return { ...sole(candidates) ?? candidates.find(isMeant) ?? plainStack(directory), planFile };
  });
  const byName2 = groupBy(stacks, (stack2) => stack2.name);
  return stacks.map(
    (stack2) => byName2.get(stack2.name)?.length === 1 ? stack2 : { ...stack2, name: fromRoot(revisions.root, stack2.planFile) }
  );
}

// src/stacks/select.ts
init_stack();
function toPattern(given, { root }) {
  const absolute2 = import_node_path16.default.resolve(import_node_fs15.default.realpathSync("."), given.replaceAll("\\", "/"));
  return fromRoot(root, import_node_path16.default.isAbsolute(given) && import_node_fs15.default.existsSync(absolute2) ? import_node_fs15.default.realpathSync(absolute2) : absolute2);
}
function byNames(names, stacks) {
  return names.map((name2) => {
    const stack2 = stacks.find((one3) => one3.name === name2);
    if (!stack2)
      throw new ReviewError(
        `There is no stack named ${code(name2)}. The stacks are ${codeList(
          stacks.map((one3) => one3.name),
          8
        ) || "none"}.`
      );
    return stack2;
  });
}
async function selectStacks(revisions, settings, options, everything = false) {
  const inventory = new Inventory(revisions, settings);
  const patterns = options["working-directory"].map((given) => toPattern(given, revisions));
  const isSaved = options["plan-file"].length > 0;
  const isNew = (directory) => revisions.base !== void 0 && !couldBeStack(revisions.base.tree, directory);
  const needsInventory = (directory) => Boolean(settings.head.stacks) || isNew(directory) && couldBeStack(revisions.head, directory);
  const stacksAt = (directory) => {
    const known = needsInventory(directory) ? inventory.stacks().filter((stack2) => stack2.directory === directory) : [];
    const named = known.filter((stack2) => options.stack.includes(stack2.name));
    return named.length > 0 ? named : known.length > 0 ? known : [plainStack(directory)];
  };
  if (!isSaved || settings.head.stacks || settings.baseError || patterns.some(isGlob) || changedFiles(revisions).some((file) => isNew(import_node_path16.default.posix.dirname(file))))
    await loadHclParser();
  const affected = once(() => inventory.affected(options));
  if (settings.baseError) {
    if (!revisions.base || affected().length > 0 || inventory.removed().length > 0) throw settings.baseError;
    return { stacks: [], removed: [], inventory };
  }
  const removedAt = (pattern) => inventory.removed().filter(({ directory }) => directory === pattern || import_picomatch3.default.isMatch(directory, pattern, { dot: true }));
  const removed = isSaved ? [] : patterns.length === 0 ? inventory.removed() : unique(patterns.flatMap((pattern) => couldBeStack(revisions.head, pattern) ? [] : removedAt(pattern)));
  const directories = patterns.flatMap((pattern) => {
    const found = expand(pattern, inventory.head);
    if (found.length === 0 && isSaved && !isGlob(pattern) && (!revisions.repository || import_node_fs15.default.existsSync(import_node_path16.default.join(revisions.root, pattern)) || !isNew(pattern)))
      return [pattern];
    if (found.length === 0 && (isSaved || removedAt(pattern).length === 0)) throw nothingAt(pattern);
    return found;
  });
  const prepared = (stacks2) => stacks2.map((stack2) => withOptions(stack2, options));
  if (isSaved)
    return { stacks: prepared(stacksOfPlans(options["plan-file"], unique(directories), revisions, stacksAt)), removed, inventory };
  if (patterns.length === 0 && inventory.stacks().length === 0 && removed.length === 0 && inventory.head.files().length === 0) {
    throw new ReviewError("The folder is empty. Check the repository out first, with `actions/checkout`.");
  }
  const all = () => prepared(patterns.length > 0 ? unique(directories).flatMap(stacksAt) : inventory.stacks());
  const withReason = (stack2) => [patterns.length === 0 ? affected().find(({ name: name2 }) => name2 === stack2.name) : void 0, stack2].find(isDefined) ?? stack2;
  const stacks = options.stack.length > 0 ? byNames(options.stack, all()).map(withReason) : patterns.length > 0 || everything ? all() : affected();
  for (const stack2 of stacks) refuseCycle(inventory.head, stack2);
  return { stacks, removed: options.stack.length > 0 ? [] : removed, inventory };
}

// src/stacks/settings.ts
var import_node_path17 = __toESM2(require("node:path"));
var import_node_util5 = require("node:util");
init_errors();
init_paths();
init_prose();
var DEFAULT_SETTINGS_FILE = ".github/planward.yml";
async function parse2(text2, where) {
  return text2 === void 0 ? {} : (await Promise.resolve().then(() => (init_parse3(), parse_exports2))).parseSettings(text2, where);
}
async function readBothSettings(revisions, given, readRemote) {
  const file = given === void 0 ? DEFAULT_SETTINGS_FILE : fromRoot(revisions.root, import_node_path17.default.resolve(given));
  const headText = revisions.head.read(file);
  const isTrusted = leavesRoot(file) || !revisions.repository && !readRemote;
  const baseText = isTrusted ? headText : revisions.base ? revisions.base.tree.read(file) : await readRemote?.(file);
  if (given !== void 0 && headText === void 0 && baseText === void 0) {
    throw new ReviewError(`The configuration file ${code(given)} does not exist. Correct the path, or leave \`config-file\` out.`);
  }
  const head = await parse2(headText, code(file));
  const found = { file, head, base: void 0, policyChanged: false, baseError: void 0, limits: [] };
  if (!isTrusted && !revisions.base && !readRemote) {
    const limits = head.policy ? ["The base commit's policy could not be read, so this change's policy was used only where it is stricter than the defaults."] : [];
    return { ...found, policy: Policy.tightening(head.policy ?? {}), limits };
  }
  try {
    const base = baseText === headText ? head : await parse2(baseText, `${code(file)} at the base commit`);
    const policyChanged = (revisions.repository !== void 0 || headText !== void 0) && !(0, import_node_util5.isDeepStrictEqual)(base.policy ?? {}, head.policy ?? {});
    return { ...found, base, policy: new Policy(base.policy ?? {}), policyChanged };
  } catch (error) {
    if (!(error instanceof ReviewError)) throw error;
    const baseError = new ReviewError(`${error.message} Merge a change that only repairs this file first.`);
    return { ...found, base: head, policy: new Policy(), policyChanged: true, baseError };
  }
}

// src/review.ts
async function openReview(occasion) {
  const { revisions, options, readRemote, everything } = occasion;
  const settings = await readBothSettings(revisions, options["config-file"], readRemote);
  return { ...occasion, settings, selection: await selectStacks(revisions, settings, options, everything) };
}
async function judgeChange(review3, change, isFinal) {
  const terms = { policy: review3.settings.policy, failOn: review3.options["fail-on"], isApplying: review3.isApplying ?? false };
  const draft4 = judge(change, { ...terms, approvals: [] });
  const approvals = await review3.approvalsFor?.(draft4, isFinal) ?? [];
  return approvals.length > 0 ? judge(change, { ...terms, approvals }) : draft4;
}
function collectFacts(review3, isOneOfMany = review3.selection.stacks.length > 1) {
  const { stacks } = review3.selection;
  const blockingRules = async (facts) => {
    const alone = await judgeChange(review3, { stacks: [facts], bystanders: [], removedStacks: [], gate: [], limits: [] }, false);
    return allFindings(alone).flatMap((finding) => finding.blocks ? [finding.rule] : []);
  };
  const budget = Math.min(review3.diffBudget, 4 * review3.diffBudget / stacks.length);
  return collect(stacks, { ...review3, budget, hide: review3.settings.policy.hide, isOneOfMany, blockingRules });
}
function judgeFacts(review3, stacks) {
  return judgeChange(review3, { ...describeChange(review3), stacks }, true);
}
async function runReview(occasion) {
  const review3 = await openReview(occasion);
  return judgeFacts(review3, await collectFacts(review3));
}

// src/terminal/arguments.ts
var import_node_util6 = require("node:util");
var import_fastest_levenshtein3 = __toESM2(require_mod());
init_errors();
init_prose();
init_options();
var COMMANDS = {
  review: "Plans each stack and prints the report. By default: the current folder if it is a stack, else the stacks that the change affects.",
  fix: "The same review, and then writes the fixes into the working tree.",
  stacks: "Prints the stacks that the change affects, and why."
};
var SWITCHES = {
  "no-verify": "The same as `--verify false`.",
  all: "Every stack, and not only those that the change affects.",
  help: "Prints this.",
  version: "Prints the version."
};
function flagRows() {
  const withValue = specsFor("cli").map(([name2, spec]) => [
    `--${spec.flag ?? name2} ${spec.placeholder}`,
    spec.description.replace(", one a line", "")
  ]);
  return [...withValue, ...Object.entries(SWITCHES).map(([name2, description]) => [`--${name2}`, description])];
}
function helpText() {
  const rows = (entries) => entries.map(([name2, description]) => `  ${name2}
      ${description}
`).join("");
  const commands = Object.entries(COMMANDS).map(([name2, description]) => [
    name2 === "stacks" ? name2 : `${name2} [DIR...]`,
    description
  ]);
  return `Usage: planward COMMAND [FLAGS]

Commands:
${rows(commands)}
Flags:
${rows(flagRows())}
Exit code: 0 pass, 1 fail, 2 could not review.
`;
}
function readArguments(args2) {
  const flags2 = {
    ...Object.fromEntries(specsFor("cli").map(([name3, spec]) => [spec.flag ?? name3, { type: "string", multiple: true }])),
    ...Object.fromEntries(Object.keys(SWITCHES).map((name3) => [name3, { type: "boolean" }])),
    help: { type: "boolean", short: "h" }
  };
  const { values, positionals, tokens } = (0, import_node_util6.parseArgs)({ args: args2, options: flags2, allowPositionals: true, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!(token.name in flags2))
      throw new ReviewError(`${code(token.rawName)} is not a flag. Did you mean ${code(`--${(0, import_fastest_levenshtein3.closest)(token.name, Object.keys(flags2))}`)}?`);
    if (flags2[token.name]?.type === "string" && !token.value)
      throw new ReviewError(`${code(token.rawName)} needs a value. See \`planward --help\`.`);
  }
  const [name2, ...directories] = positionals;
  const options = readOptions("cli", (option, spec) => {
    const given = [values[spec.flag ?? option] ?? []].flat().map(String);
    return option === "verify" && values["no-verify"] ? "false" : spec.many ? given.join("\n") : option === "plan-args" ? given.join(" ") : given.at(-1);
  });
  const command = values.version ? "version" : values.help || name2 === "help" ? "help" : Object.keys(COMMANDS).find((one3) => one3 === name2);
  if (!command)
    throw new ReviewError(
      `${name2 ? `${code(name2)} is not a command.` : "Name a command."} There are \`review\`, \`fix\` and \`stacks\`; see \`planward --help\`.`
    );
  return { command, options: { ...options, "working-directory": directories }, all: values.all === true };
}

// src/terminal/write-fixes.ts
var import_node_fs16 = __toESM2(require("node:fs"));
var import_node_path18 = __toESM2(require("node:path"));
init_collections();
init_errors();
init_paths();
init_prose();
function writeFixes(report, { root, head }) {
  const fixes = report.stacks.flatMap((stack2) => stack2.fixes);
  const edits = [...groupBy(fixes, (fix) => fix.file)].map(([file, own2]) => {
    const target = import_node_path18.default.join(root, file);
    const isDangling = !import_node_fs16.default.existsSync(target) && import_node_fs16.default.lstatSync(target, { throwIfNoEntry: false }) !== void 0;
    if (leavesRoot(head.resolve(file)) || isDangling)
      throw new ReviewError(`${code(file)} is a link that leads out of the repository, so nothing was written.`);
    if (!import_node_fs16.default.existsSync(import_node_path18.default.dirname(target)))
      throw new ReviewError(`The folder for ${code(file)} is not here, so nothing was written. Run \`planward fix\` in the stack's folder.`);
    const text2 = import_node_fs16.default.existsSync(target) ? import_node_fs16.default.readFileSync(target, "utf8") : "";
    const fixed = own2.reduce(applyFix, text2);
    return {
      file,
      write: () => fixed.startsWith(text2) ? import_node_fs16.default.appendFileSync(target, fixed.slice(text2.length)) : import_node_fs16.default.writeFileSync(target, fixed)
    };
  });
  for (const { write } of edits) write();
  return edits.map(({ file }) => file);
}

// src/terminal/commands.ts
var EXIT_CODES = { pass: 0, fail: 1, error: 2 };
var DIFF_BUDGETS = { json: 0, markdown: COMMENT_BYTES, text: 25e4 };
var print = (text2) => void process.stdout.write(inert(text2));
var tell = (line) => void process.stderr.write(`${inert(oneLine(line))}
`);
function render(report, { format: format2 }) {
  if (format2 === "json") return toJson(report);
  if (format2 === "markdown") return toMarkdown(report, { mostBytes: COMMENT_BYTES, links: { rules: RULES_PAGE }, finish: inert });
  return toText(report, { color: import_picocolors2.default.isColorSupported && (process.stdout.isTTY || Boolean(process.env.FORCE_COLOR)) });
}
function occasionFor({ command, options, all }) {
  const revisions = localRevisions(".", options.base);
  const here = fromRoot(revisions.root, import_node_fs17.default.realpathSync("."));
  const isListed = here === "." && /^stacks:/m.test(revisions.head.read(options["config-file"] ?? ".github/planward.yml") ?? "");
  const isImplied = command !== "stacks" && !all && !isListed && [options["working-directory"], options["plan-file"], options.stack].every((given) => given.length === 0);
  return {
    revisions,
    options: isImplied && couldBeStack(revisions.head, here) ? { ...options, "working-directory": ["."] } : options,
    everything: all,
    showValues: options["show-values"] !== "false",
    diffBudget: DIFF_BUDGETS[options.format],
    signal: options["plan-file"].includes("-") ? new AbortController().signal : cancellation(),
    progress: (stack2, step) => tell(`${stack2.name}: ${step}\u2026`)
  };
}
async function listStacks(occasion) {
  const { stacks, removed } = (await openReview(occasion)).selection;
  for (const { name: name2 } of removed) tell(`${name2} is removed by this change.`);
  if (occasion.options.format === "json")
    print(
      `${JSON.stringify(
        stacks.map(({ name: name2, directory, reason }) => ({ name: name2, directory, reason })),
        null,
        2
      )}
`
    );
  else if (stacks.length === 0) tell("No stack is affected. `--all` lists every stack.");
  else print(stacks.map(({ name: name2, reason }) => `${oneLine(name2)}${reason ? `	${reason}` : ""}
`).join(""));
  return 0;
}
async function review2(invocation) {
  const occasion = occasionFor(invocation);
  if (invocation.command === "stacks") return listStacks(occasion);
  const report = await runReview(occasion);
  const written = invocation.command === "fix" ? writeFixes(report, occasion.revisions) : void 0;
  print(render(report, invocation.options));
  if (invocation.options.format !== "text") {
    for (const { name: name2, error } of report.stacks) if (error) tell(`planward: ${name2}: ${error.message}`);
  }
  if (written) tell(written.length > 0 ? `Wrote ${written.join(", ")}. Review again to see what is left.` : "There is nothing to write.");
  return EXIT_CODES[report.verdict];
}
async function runCommand(args2) {
  let invocation;
  try {
    invocation = readArguments(args2);
    if (invocation.command !== "help" && invocation.command !== "version") return await review2(invocation);
    print(invocation.command === "help" ? helpText() : `${version}
`);
    return 0;
  } catch (error) {
    tell(`planward: ${explain(error)}`);
    if (invocation && invocation.command !== "stacks" && invocation.options.format !== "text")
      print(render(failedReport(explain(error)), invocation.options));
    return EXIT_CODES.error;
  }
}

// src/cli.ts
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") process.exitCode = 2;
});
void runCommand(process.argv.slice(2)).then((exitCode) => process.exitCode ??= exitCode);
