// What is said of a pasted text or a file. These words load with the reader.

/** @import { Entry } from "../state/reading.js" */

export const en = {
  games: "Games in the file",
  unnamed: "unnamed",
  /** @type {(count: number) => string} */
  moves: (count) => `${count} ${count === 1 ? "move" : "moves"}`,
  /** @type {(count: number) => string} */
  damaged: (count) => `${count} of the file's games could not be read.`,
  /** @type {(count: number) => string} */
  more: (count) => `Only the first ${count} games are listed.`,
  /** @type {(entry: Entry) => string} */
  result({ result, ending }) {
    if (result === "draw") return "A draw";
    /** @type {Record<string, string>} */
    const how = {
      resignation: " by resignation",
      time: " on time",
      forfeit: " by forfeit",
      "forbidden-move": " by a forbidden move",
    };
    return `The ${result === "X" ? "first" : "second"} player won${how[`${ending}`] ?? ""}`;
  },
  /** What the reader passed over, given its kind and its own words. @type {(kind: string, text: string) => string} */
  note: (_, text) => `Note: ${text}.`,
  /** By the error's code, given the text at fault. @type {Record<string, (found?: string) => string>} */
  unreadable: {
    empty: () => "There is nothing to read yet. Paste a position or a game first.",
    layout: () => "These cells do not fit the board. For another size, choose that game first.",
    symbol: (found) =>
      `${found ? `“${found}”` : "Something here"} is not a cell. Write X, O, or a dot for an empty one.`,
    ambiguous: () =>
      "The spaces can be read in more than one way. Write a dot for each empty cell.",
    "two-turns": () => "The text gives the move to both sides. Keep only one of them.",
    codes: () => "Give three different codes that match the cells: X, O and empty, such as 1,-1,0.",
    turn: () => "This position needs the other side to move. Choose X or O under “To move”.",
    counts: () => "No game leaves these numbers of X and O.",
    "two-winners": () => "X and O both have a line, so no game reaches this.",
    "play-after-win": () => "Play went on after a win, so no game reaches this.",
    "illegal-move": (found) =>
      `${found ? `“${found}”` : "One of these moves"} cannot be played. For another game, choose that one first.`,
    record: () => "This record is damaged, and cannot be read.",
    impossible: () => "No game under these rules reaches this position.",
    "too-long": () => "That is too long to be a position or a game.",
  },
};

/** @type {typeof en} */
export const ko = {
  games: "파일에 든 기보",
  unnamed: "이름 없음",
  moves: (count) => `${count}수`,
  damaged: (count) => `파일에서 기보 ${count}개는 읽을 수 없었습니다.`,
  more: (count) => `처음 ${count}개만 보여 줍니다.`,
  result({ result, ending }) {
    if (result === "draw") return "무승부";
    /** @type {Record<string, string>} */
    const how = {
      resignation: "기권승",
      time: "시간승",
      forfeit: "몰수승",
      "forbidden-move": "반칙승",
    };
    return `${result === "X" ? "선공" : "후공"} ${how[`${ending}`] ?? "승"}`;
  },
  note: (kind, text) =>
    ({
      overrides: "붙여 넣은 글에 차례가 적혀 있어 ‘둘 차례’ 대신 그것을 따랐습니다.",
      "side-words": "제목에 차례처럼 보이는 말이 있지만 쓰지 않았습니다.",
      "side-in-comment": "주석에 차례처럼 보이는 말이 있지만 쓰지 않았습니다.",
      moves: "판에 딸린 수순은 두지 않았습니다.",
      "row-labels": "그림의 줄 번호가 이 화면과 반대 방향입니다. ‘줄 번호’에서 바꿀 수 있습니다.",
      "skips-i": "그림은 바둑판처럼 i를 건너뛰지만, 여기서는 i도 씁니다.",
      "last-move": "마지막 수는 둘 수 없는 수여서 그 앞까지만 읽었습니다.",
      rules: "기보에 적힌 규칙을 알 수 없습니다.",
      "assumed-rules":
        "기보에 규칙이 적혀 있지 않아 지금 보이는 규칙으로 읽었습니다. 설정에서 바꿀 수 있습니다.",
      go: "바둑 기보로 표시된 파일을 오목으로 읽었습니다.",
      encoding: "UTF-8이 아니어서 인코딩을 짐작해 읽었습니다. 글자가 깨지면 UTF-8로 저장해 주세요.",
      "more-moves": "판이 끝난 뒤에 적힌 수는 읽지 않았습니다.",
      pass: "처음 패스한 곳까지만 읽었습니다.",
    })[kind] ?? `읽지 않은 부분이 있습니다: ${text}`,
  unreadable: {
    empty: () => "읽을 내용이 없습니다. 판이나 기보를 먼저 붙여 넣으세요.",
    layout: () => "칸 수가 지금 판과 맞지 않습니다. 크기가 다른 판이라면 그 게임을 먼저 고르세요.",
    symbol: (found) =>
      `칸으로 읽을 수 없는 글자가 있습니다${found ? `: ‘${found}’` : ""}. X, O와 빈칸을 뜻하는 점(.)으로 적어 주세요.`,
    ambiguous: () => "공백이 빈칸인지 여백인지 알 수 없습니다. 빈칸은 점(.)으로 적어 주세요.",
    "two-turns": () => "둘 차례가 양쪽 모두로 적혀 있습니다. 하나만 남겨 주세요.",
    codes: () => "판에 쓰인 코드 세 개를 X, O, 빈칸 순서로 적어 주세요. 예: 1,-1,0",
    turn: () => "차례가 맞지 않습니다. ‘둘 차례’에서 X나 O를 고르세요.",
    counts: () => "X와 O의 개수가 맞지 않아 나올 수 없는 판입니다.",
    "two-winners": () => "X와 O가 모두 줄을 완성해서 나올 수 없는 판입니다.",
    "play-after-win": () => "승부가 난 뒤에도 둔 수가 있어 나올 수 없는 판입니다.",
    "illegal-move": (found) =>
      `둘 수 없는 수가 있습니다${found ? `: ‘${found}’` : ""}. 다른 게임의 기보라면 그 게임을 먼저 고르세요.`,
    record: () => "기보가 손상되어 읽을 수 없습니다.",
    impossible: () => "이 규칙에서는 나올 수 없는 판입니다.",
    "too-long": () => "입력이 너무 길어 판이나 기보로 읽을 수 없습니다.",
  },
};
