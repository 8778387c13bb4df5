/** The entry of the site. */

import "./app/shell";
import { keepOffline } from "./platform/offline";

keepOffline();
