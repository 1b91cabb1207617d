//! The search's constants. `cargo xtask train match` tests a change to one, and `tune` fits them.
//!
//! Depths are in sixteenths of a ply, scores in 256ths of log odds, and surprises in 32nds of a
//! nat. A move's *surprise* is minus the logarithm of the chance that the policy gives it.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $value:expr, step $step:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "training")]
        impl Tuning {
            /// Each constant's name, its value, and a change that is just large enough to matter.
            pub fn constants(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

tuning! {
    /// The depth that an answer to an open three uses up. Other moves use a ply, and blocks none.
    defence_cost: 2, step 3;
    /// The depth that making a four uses up.
    four_cost: 7, step 4;
    /// Reverse futility pruning: how far above beta an evaluation must be, and how much more a ply.
    futility_base: 25, step 40;
    futility_slope: 80, step 35;
    /// Razoring: how far below alpha an evaluation must be, and how much more a ply.
    razor_base: 0, step 80;
    razor_slope: 115, step 60;
    /// How much of the network's doubt each ply adds to those two margins, in 64ths.
    futility_doubt: 30, step 18;
    razor_doubt: 66, step 28;
    /// Null-move pruning: how far above beta an evaluation must be, and the depth saved.
    null_margin: 110, step 60;
    null_reduction: 70, step 12;
    /// The depth taken from a node for which the table has no move.
    unknown_reduction: 12, step 6;
    /// Moves that are more surprising than this are pruned, and how much more each ply allows.
    prune_base: 87, step 14;
    prune_slope: 18, step 4;
    /// Late move reductions: the surprise that is free, and the depth for each nat beyond it.
    reduce_from: 26, step 14;
    reduce_base: 12, step 2;
    /// How much that depth grows with each doubling of the depth left, in quarters.
    reduce_slope: 18, step 3;
    /// More reduction where a cutoff is expected, and less on the principal variation.
    reduce_cut: 16, step 6;
    reduce_pv: 21, step 6;
    /// What a full history score adds to a logit.
    history_weight: 85, step 16;
    /// What being the last move to cause a cutoff at this ply adds to a logit.
    killer_weight: 24, step 16;
    /// The fours that one search for a win by continuous fours may try.
    vcf_budget: 33, step 8;
    /// Half of the first aspiration window.
    window: 60, step 15;
}
