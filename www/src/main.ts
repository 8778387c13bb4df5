/** The entry of the site. */

import "./app/shell";
import { connectExamples } from "./embed/document";
import { keepOffline } from "./platform/offline";

keepOffline();
connectExamples();
