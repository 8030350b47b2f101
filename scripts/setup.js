import { install } from "./steps/install.js";

install();
