import type { Picture } from '../map/picture';

/** A file of the campaign: its path within the folder, and its text. */
interface CampaignText {
  path: string;
  text: string;
}

/** All that the script of the set-up page is given: what git would publish, and where the folder is. */
export interface SetUpData {
  system: string;
  /** The campaign's folder, as this computer writes it. Absent where there is no campaign yet. */
  folder?: string;
  /** The public hash of the first turn's sealed dice, and its file. It tells this campaign from any other. */
  seal?: { path: string; hash: string };
  campaign: CampaignText;
  /** The newest turn's state.yaml. */
  state: CampaignText;
  /** The one that `background` names, if it can be read. */
  picture?: Picture;
  /** A turn has been run, so that nothing but the drawing may change. */
  drawingOnly: boolean;
  /** Files that the folder has only once its first turn has been run. */
  signsOfPlay: readonly string[];
  /** The spaces and pieces are still those of the blank scenario. */
  isExample: boolean;
}
