// The words of the guide's figures and tables. They load with the guide.

/** @import { Sentence } from "./en.js" */
import { words } from "./language.js";

/** The guide's places are all in words. */
const the = (/** @type {string} */ place) => `the ${place}`;

const en = {
  open: "Play this position",
  holds: (/** @type {string} */ cells) =>
    `O draws by playing ${the(cells)}. Every other move loses.`,
  threats: (/** @type {string} */ cells) =>
    `X wins next in ${the(cells)}, and O cannot block both.`,
  search: {
    /** @type {(side: string, place: string) => string} */
    tries: (side, place) => `${side} tries ${the(place)}.`,
    /** @type {(side: string, alpha: string, beta: string) => string} */
    arrives: (side, alpha, beta) => `${side} is to move, with α = ${alpha} and β = ${beta}.`,
    ends: { X: "X wins: +1.", O: "O wins: −1.", draw: "It is a draw: 0." },
    /** @type {Record<string, Sentence>} */
    returns: {
      X: (value) => `X has tried every move here, and passes up the highest: ${value}.`,
      O: (value) => `O has tried every move here, and passes up the lowest: ${value}.`,
    },
    /** @type {Record<string, (value: string, bound: string, moves: string) => string>} */
    cuts: {
      X: (value, beta, moves) =>
        `X gets at least ${value} here, and O is already sure of ${beta} elsewhere. Cut: ${moves}.`,
      O: (value, alpha, moves) =>
        `O gets ${value} or less here, and X is already sure of ${alpha} elsewhere. Cut: ${moves}.`,
    },
    /** @type {Sentence} */
    finishes: (value) => `The search is over: the position is worth ${value}.`,
    /** @type {(seen: number, all: number) => string} */
    visited: (seen, all) => `Visited ${seen} of minimax’s ${all} nodes`,
  },
  total: "All",
  games: ["Moves", "X wins", "O wins", "Draws", "Games"],
  positions: ["Marks", "Positions", "Up to symmetry"],
  odds: ["X plays O", "X wins", "Draw", "O wins"],
};

/** @type {typeof en} */
const ko = {
  open: "이 판에서 두어 보기",
  holds: (cells) => `O는 ${cells}에 두어야 비깁니다. 다른 곳은 모두 집니다.`,
  threats: (cells) => `X는 다음에 ${cells}에 두면 이깁니다. O가 둘 다 막을 수는 없습니다.`,
  search: {
    tries: (side, place) => `${side}가 ${place}에 두어 봅니다.`,
    arrives: (side, alpha, beta) => `${side} 차례이고 α = ${alpha}, β = ${beta}입니다.`,
    ends: { X: "X가 이겼으니 +1입니다.", O: "O가 이겼으니 −1입니다.", draw: "비겼으니 0입니다." },
    returns: {
      X: (value) => `X의 수를 모두 살폈습니다. 가장 큰 값인 ${value}을 위로 올립니다.`,
      O: (value) => `O의 수를 모두 살폈습니다. 가장 작은 값인 ${value}을 위로 올립니다.`,
    },
    cuts: {
      X: (value, beta, moves) =>
        `여기서 X는 ${value} 이상을 얻는데, O는 다른 길에서 이미 ${beta}을 확보했습니다. 잘라 낸 수: ${moves}`,
      O: (value, alpha, moves) =>
        `여기서 O는 ${value} 이하를 얻는데, X는 다른 길에서 이미 ${alpha}을 확보했습니다. 잘라 낸 수: ${moves}`,
    },
    finishes: (value) => `탐색이 끝났습니다. 이 판의 값은 ${value}입니다.`,
    visited: (seen, all) => `미니맥스가 보는 노드 ${all}개 중 ${seen}개 방문`,
  },
  total: "합계",
  games: ["수", "X 승", "O 승", "무승부", "게임"],
  positions: ["놓인 표시", "판 모양", "대칭 중복 제외"],
  odds: ["X 대 O", "X 승", "무승부", "O 승"],
};

export const guideWords = () => (words.code === "ko" ? ko : en);
